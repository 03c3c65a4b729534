#include "machines/checkers/pdn_format.hpp"

#include <algorithm>

#include "games/checkers/fen.hpp"
#include "games/checkers/pdn/pdn.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

std::string field_of_tag(const std::string& name) {
  if (equal_ignoring_case(name, "Black")) return "first";
  if (equal_ignoring_case(name, "White")) return "second";
  return to_lower(name.substr(0, 1)) + name.substr(1);
}

/// A tag that comes again, or is named like the field of another, gets "_" after its name.
void add_tag(Json& fields, PdnTag tag) {
  const auto names_seat = [&](std::string_view seat) {
    return equal_ignoring_case(tag.name, seat);
  };
  if (names_seat("first") || names_seat("second")) tag.name += '_';
  while (fields.contains(field_of_tag(tag.name))) tag.name += '_';
  fields[field_of_tag(tag.name)] = std::move(tag.value);
}

/// Nothing for the fields that the writer derives from the game itself.
std::optional<std::string> tag_of_field(const std::string& name) {
  constexpr std::array<std::string_view, 4> kDerived{"result", "gametype", "fen", "setup"};
  if (std::ranges::count(kDerived, to_lower(name)) != 0) return std::nullopt;
  if (name == "first") return "Black";
  if (name == "second") return "White";
  return name;
}

class PdnRecordReader final : public RecordReader {
 public:
  explicit PdnRecordReader(LineReader& lines) : games_(lines) {}

  std::optional<RecordEntry> next() override {
    std::optional<PdnGame> pdn = games_.next();
    if (!pdn) return std::nullopt;

    Record record{.game = std::string(Game::kName),
                  .moves = std::move(pdn->main_line.moves),
                  .commentary = std::move(pdn->main_line.commentary)};
    if (!pdn->fen.empty()) record.setup = {{"fen", pdn->fen}};
    for (PdnTag& tag : pdn->tags) add_tag(record.extra, std::move(tag));
    record.extra["result"] = name_of(pdn->result);
    return RecordEntry{pdn->line, std::move(record), std::move(pdn->error),
                       std::move(pdn->move_lines), pdn->result};
  }

 private:
  PdnReader games_;
};

class PdnFormat final : public RecordFormat {
 public:
  std::string_view extension() const override { return ".pdn"; }
  bool recognises(std::string_view line) const override { return starts_pdn_game(line); }

  std::unique_ptr<RecordReader> read(LineReader& lines) const override {
    return std::make_unique<PdnRecordReader>(lines);
  }

  std::string write(const Record& record) const override {
    PdnGame pdn{.fen = to_fen(Game::from_setup(record.setup).position()),
                .main_line = {record.moves, record.commentary}};
    for (const auto& [name, value] : record.extra.items()) {
      const auto tag = tag_of_field(name);
      if (!tag || value.is_null() || value.is_structured()) continue;
      pdn.tags.push_back({*tag, value.is_string() ? value.get<std::string>() : to_line(value)});
    }
    if (const Json* stated = find_field(record.extra, "result")) {
      for (const Result result : {Result::kFirst, Result::kSecond, Result::kDraw}) {
        if (*stated == name_of(result)) pdn.result = result;
      }
    }
    return write_pdn(pdn);
  }
};

}  // namespace

const RecordFormat& pdn_format() {
  static const PdnFormat format;
  return format;
}

}  // namespace gamechip::checkers
