#include "arena/records/record_reader.hpp"

#include "support/error.hpp"
#include "support/text/saved_text.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

class JsonLinesReader final : public RecordReader {
 public:
  explicit JsonLinesReader(LineReader& lines) : lines_(lines) {}

  std::optional<RecordEntry> next() override {
    while (const auto line = lines_.next()) {
      if (!starts_record(trim(*line))) continue;
      past_title_ = true;
      RecordEntry entry{.line = lines_.line_number()};
      const std::string text = trim(*line) == "{" ? gather(*line) : std::string(*line);
      try {
        entry.record = record_from_json(parse_json(without_list_comma(text)));
      } catch (const InputError& error) {
        entry.error = error.what();
      }
      return entry;
    }
    return std::nullopt;
  }

 private:
  bool starts_record(std::string_view line) const {
    if (is_remark(line) || line == "[" || line == "]") return false;
    // A damaged first record must not pass for a title.
    return past_title_ || line.starts_with('{') || line.find("\":") != std::string_view::npos;
  }

  /// A record spread over lines ends at the brace that is indented like its first.
  std::string gather(std::string_view first) {
    const std::size_t indent = first.find('{');
    std::string text(first);
    while (const auto line = lines_.next()) {
      if (line->find_first_not_of(" \t") == indent && (*line)[indent] == '{') {
        lines_.put_back();
        break;
      }
      text += *line;
      if (text.size() > LineReader::kMaxLineBytes) {
        throw InputError("{}: the record is longer than the limit of 1 MiB",
                         place_in_file(lines_.name(), lines_.line_number()));
      }
      if (line->find_first_not_of(" \t") == indent && (*line)[indent] == '}') break;
    }
    return text;
  }

  static std::string_view without_list_comma(std::string_view text) {
    if (trim(text).ends_with("},")) text = text.substr(0, text.rfind(','));
    return text;
  }

  LineReader& lines_;
  bool past_title_ = false;
};

}  // namespace

std::unique_ptr<RecordReader> read_json_lines(LineReader& lines) {
  return std::make_unique<JsonLinesReader>(lines);
}

}  // namespace gamechip
