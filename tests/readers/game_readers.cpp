// The readers of games, scripts, and what a panel or a chip is sent.

#include <zlib.h>

#include <array>
#include <sstream>
#include <stdexcept>

#include "arena/matches/openings.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/pdn/pdn.hpp"
#include "games/mastermind/tree_file.hpp"
#include "machines/checkers/camera/sample_list.hpp"
#include "machines/checkers/link/frames.hpp"
#include "machines/registry/registry.hpp"
#include "panel/protocol/routes.hpp"
#include "readers/readers.hpp"
#include "sim/script_reader.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"
#include "testing/files.hpp"

namespace gamechip::test {
namespace {

/// What we write of an input must read back as itself.
template <class Rewrite>
std::string settled(const std::string& written, Rewrite rewrite) {
  try {
    if (const std::string again = rewrite(written); again != written) {
      throw std::logic_error(fmt::format("{}\nreads back as\n{}", written, again));
    }
  } catch (const Error& error) {
    throw std::logic_error(fmt::format("cannot read back {}: {}", written, error.what()));
  }
  return written;
}

Samples record_samples() {
  Samples samples = files_ending(".jsonl");
  std::erase_if(samples, [](const std::string& text) {
    return !text.starts_with('{') || text.find(R"("moves")") == std::string::npos;
  });
  return samples;
}

std::string read_records(std::string_view bytes) {
  LineReader lines = LineReader::from_text(bytes, "records");
  const auto reader = read_games(lines);
  std::string understood;
  while (const auto entry = reader->next()) {
    if (!entry->error.empty()) continue;
    understood += settled(to_line(record_to_json(entry->record)), [](const std::string& line) {
      return to_line(record_to_json(record_from_json(parse_json(line))));
    });
    understood += to_line(find_machine(entry->record.game).game().replay(entry->record).state);
  }
  return understood;
}

/// Each game must come through being written, though its comments may be joined.
std::string read_pdn(std::string_view bytes) {
  const auto bare = [](const checkers::PdnGame& game) {
    return checkers::write_pdn(checkers::to_pdn(checkers::game_of(game)));
  };
  LineReader lines = LineReader::from_text(bytes, "pdn");
  checkers::PdnReader reader(lines);
  std::string understood;
  while (const auto game = reader.next()) {
    const std::string written = checkers::write_pdn(*game);
    settled(bare(*game), [&](const std::string& /*bare*/) {
      LineReader again = LineReader::from_text(written, written);
      return bare(checkers::PdnReader(again).next().value());
    });
    understood += written;
  }
  return understood;
}

std::string rewrite_fen(std::string_view text) {
  return checkers::to_fen(checkers::parse_fen(text));
}

std::string read_corners(std::string_view text) {
  const checkers::SampleList list(checkers::Perspective(checkers::parse_corners(text)), 320, 240);
  return std::to_string(
      list.measure([](int x, int y) { return static_cast<sim::Colour>(x * y); }).back());
}

std::string read_opening_list(std::string_view bytes) {
  LineReader lines = LineReader::from_text(bytes, "openings");
  std::string understood;
  for (const Record& opening : read_openings(lines, find_machine("checkers").game())) {
    understood += to_line(opening.moves);
  }
  return understood;
}

/// A script does not name its machine, so it is tried on each.
std::string read_script(std::string_view bytes) {
  static const auto tables = [] {
    std::vector<std::unique_ptr<Table>> opened;
    for (const Machine* machine : all_machines()) {
      opened.push_back(machine->open(machine->replay_settings()));
    }
    return opened;
  }();
  std::string understood;
  for (const auto& table : tables) {
    LineReader lines = LineReader::from_text(bytes, "script");
    for (const auto& setup : sim::read_script_head(lines)) understood += setup.name + setup.value;
    try {
      const sim::Script script = sim::read_script_body(lines, table->board());
      for (const auto& step : script.steps()) understood += std::to_string(step.action.index());
    } catch (const InputError&) {
      understood += '-';
    }
  }
  return understood;
}

std::string rewrite_tree(std::string_view bytes) {
  LineReader lines = LineReader::from_text(bytes, "tree");
  std::string written;
  mastermind::write_tree_file(mastermind::read_tree_file(lines),
                              [&](std::string_view line) { written.append(line).push_back('\n'); });
  return written;
}

Samples frame_samples() {
  Samples samples;
  const std::string fixture = read_file(source_path("tests/fixtures/checkers-link-v1.txt"));
  for (const std::string_view line : split(fixture, '\n')) {
    if (!line.starts_with("> ")) continue;
    std::string& frame = samples.emplace_back();
    for (const std::string_view byte : split(line.substr(2), ' ')) {
      frame += static_cast<char>(parse_unsigned(byte, 16).value());
    }
  }
  return samples;
}

/// With the CRC that ends it put right, so that damage gets past it.
checkers::Bytes resealed_frame(checkers::Bytes frame) {
  constexpr std::size_t kCrcBytes = 4;
  if (frame.size() < kCrcBytes) return frame;
  frame.resize(frame.size() - kCrcBytes);
  const auto crc = crc32_z(0, frame.data(), frame.size());
  for (std::size_t i = 0; i < kCrcBytes; ++i) {
    frame.push_back(static_cast<std::uint8_t>(crc >> 8 * i));
  }
  return frame;
}

std::string read_frames(std::string_view bytes) {
  checkers::Deframer deframer;
  std::string understood;
  for (const char byte : bytes) {
    const auto frame = deframer.add(static_cast<std::uint8_t>(byte));
    const auto request = frame ? checkers::decode_request(resealed_frame(*frame)) : std::nullopt;
    if (request) understood += checkers::to_fen(request->agreed);
  }
  return understood;
}

Samples request_samples() {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma)
  return {
      "POST /api/open {\"machine\":\"nim\",\"settings\":{\"player\":\"random\"}}\n"
      "POST /api/act {\"action\":\"1-2\"}\nGET /api/game\nGET /api/state\n",
      "POST /api/open {\"machine\":\"checkers\",\"settings\":{\"camera\":\"on\"}}\n"
      "POST /api/camera?part=CAMERA&width=2 rgb.rgb.\n"
      "POST /api/act {\"action\":\"drag 240,300 295,245\"}\n",
      "POST /api/open {\"machine\":\"ppm\"}\nPOST /api/bounce {\"ms\":2}\n"
      "POST /api/operate {\"control\":\"SW0\",\"on\":true}\nPOST /api/pause {\"on\":true}\n"
      "POST /api/step {\"by\":\"clock\"}\nGET /api/waves?probes=0,1&span=1s&end=0.01\n",
      "POST /api/game?name=a {\"game\":\"tictactoe\",\"moves\":[\"5\"]}\nGET /api/trace.vcd\n"
      "POST /api/key {\"part\":\"LD\",\"key\":\"KeyA\",\"on\":true}\nPOST /api/power\n"
      "POST /api/auto-continue {\"on\":true}\nGET /api/picture.png?part=LD\n",
      "POST /api/games?name=a B:W32:B1\nPOST /api/game?number=1 {\"game\":\"nim\",\"moves\":[]}\n"
      "POST /api/act {\"action\":\"new\",\"queue\":true,\"generation\":1}\nPOST /api/undo\n"
      "POST /api/resume {\"id\":1}\nPOST /api/shown {\"page\":\"a\",\"on\":false}\n"};
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

/// A request on each line, to a panel that is handed them directly: method, address and body.
std::string read_requests(std::string_view bytes) {
  panel::Workspace workspace(1);
  panel::SharedWorkspace shared(workspace);
  std::string understood;
  for (const std::string_view line : split(bytes, '\n')) {
    panel::Request request;
    std::istringstream words{std::string(line)};
    std::string address;
    std::getline(words >> request.method >> address, request.body);
    const std::vector<std::string_view> parts = split(address, '?');
    request.path = parts.front();
    for (const std::string_view item : split(parts.back(), '&')) {
      if (const auto given = name_and_value(item)) request.query.insert(*given);
    }
    if (respond(shared, request).status == 200) understood += request.path;
    if (workspace.session() != nullptr) workspace.session()->advance(std::chrono::milliseconds(1));
  }
  return understood;
}

std::string read_player(std::string_view text) {
  const PlayerSpec spec(text);
  return fmt::format("{} {} {}", spec.name(), spec.number("level", 1, 10).value_or(0),
                     format_duration(spec.duration("time").value_or(Duration{})));
}

const std::array kGameReaders{
    Reader{"records", true, record_samples, read_records},
    Reader{"pdn", true, [] { return files_ending(".pdn"); }, read_pdn},
    Reader{"fen", false, [] { return Samples{"B:W18,K10:B1-12.", "w:rk14,K30:W"}; },
           [](std::string_view bytes) { return settled(rewrite_fen(bytes), rewrite_fen); }},
    Reader{"corners", false, [] { return Samples{"60,24, 252.5,24,300,216,-3,216"}; },
           read_corners},
    Reader{"openings", true,
           [] { return Samples{"11-15 23-19\n9-13\n", "no\tmoves\n1\t9-13 21-17\n2\t10-14\n"}; },
           read_opening_list},
    Reader{"script", true, [] { return files_ending(".script"); }, read_script},
    Reader{"tree", true, [] { return files_ending("tree-v1.jsonl"); },
           [](std::string_view bytes) { return settled(rewrite_tree(bytes), rewrite_tree); }},
    Reader{"frames", false, frame_samples, read_frames},
    Reader{"requests", false, request_samples, read_requests},
    Reader{"player", false, [] { return Samples{"best,level=3,time=1.5 ms"}; }, read_player},
};

}  // namespace

std::span<const Reader> game_readers() { return kGameReaders; }

}  // namespace gamechip::test
