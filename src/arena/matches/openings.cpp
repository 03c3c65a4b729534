#include "arena/matches/openings.hpp"

#include <array>
#include <utility>

#include "arena/matches/opening_list.hpp"
#include "arena/records/record_files.hpp"

namespace gamechip {
namespace {

std::unique_ptr<RecordReader> opening_reader(LineReader& lines, const AnyGame& game) {
  bool records =
      game.format() != nullptr && to_lower(lines.name()).ends_with(game.format()->extension());
  for (std::size_t ahead = 0; const auto line = lines.peek(ahead); ++ahead) {
    records = records || trim(*line).find_first_of("{[") == 0;
  }
  if (records) return read_records(lines, std::array{&game});
  return list_of_openings(lines, game);
}

/// A record without a setup is dealt one, which would silently replace one beside its moves.
void refuse_stray_fields(const Record& opening, std::span<const std::string> setup_names) {
  for (const std::string& name : setup_names) {
    if (opening.setup.is_null() && find_field(opening.extra, name) != nullptr)
      throw InputError(R"({} belongs inside "setup":{{...}})", quote(name));
  }
}

std::size_t text_size(const Record& opening) {
  std::size_t size = opening.setup.is_null() ? 0 : to_line(opening.setup).size();
  for (const std::string& move : opening.moves) size += move.size() + 1;
  return size;
}

}  // namespace

std::vector<Record> read_openings(LineReader& lines, const AnyGame& game, std::size_t most_moves) {
  constexpr std::size_t kMostMebibytes = 64;
  std::vector<Record> openings;
  std::size_t bytes = 0;
  const std::vector<std::string> setup_names = setup_fields(game);
  const auto reader = opening_reader(lines, game);
  while (auto entry = reader->next()) {
    Record& opening = entry->record;
    if (opening.moves.size() > most_moves) opening.moves.resize(most_moves);
    try {
      if (!entry->error.empty()) throw InputError("{}", entry->error);
      if (opening.game != game.name())
        throw InputError("this is a game of {}, not {}", quote(opening.game), game.name());
      if (openings.size() == kMostOpenings)
        throw InputError("there are more than the limit of {} openings", kMostOpenings);
      bytes += text_size(opening);
      if (bytes > kMostMebibytes << 20)
        throw InputError("the moves and setups are over the limit of {} MiB", kMostMebibytes);
      refuse_stray_fields(opening, setup_names);
      game.check_opening(opening);
    } catch (const Error& error) {
      throw InputError("{}: {}", place_in_file(lines.name(), entry->line), error.what());
    }
    openings.push_back({opening.game, opening.setup, opening.moves});  // The rest only takes room.
  }
  if (openings.empty()) throw InputError("{} holds no openings", printable(lines.name()));
  return openings;
}

void shuffle_openings(std::vector<Record>& openings, std::uint64_t seed) {
  Random random(seed);
  for (std::size_t left = openings.size(); left > 1; --left) {
    std::swap(openings[left - 1], openings[random.below(left)]);
  }
}

}  // namespace gamechip
