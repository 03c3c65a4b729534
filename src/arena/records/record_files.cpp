#include "arena/records/record_files.hpp"

#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// The game's format, if the file is named like one of its files.
const RecordFormat* format_by_name(const AnyGame& game, const std::string& name) {
  const RecordFormat* format = game.format();
  return format != nullptr && to_lower(name).ends_with(format->extension()) ? format : nullptr;
}

/// Whether the line starts an object with a field, in a list or not. `opened` says that its brace
/// stood on the line before. A title such as `"Old Fourteenth": selected games` does not.
bool looks_like_json(std::string_view line, bool opened) {
  const std::size_t start = line.find_first_not_of("[{ \t");
  if (start == std::string_view::npos || line[start] != '"') return false;
  const std::size_t colon = line.find(':', start);
  if (colon == std::string_view::npos || (!opened && line.find('{') > start)) return false;
  const std::string_view value = trim(line.substr(colon + 1));
  return value.empty() || value.find_first_of("\"[{-0123456789") == 0 ||
         value.starts_with("true") || value.starts_with("false") || value.starts_with("null");
}

}  // namespace

std::unique_ptr<RecordReader> read_records(LineReader& lines,
                                           std::span<const AnyGame* const> games) {
  bool opened = false;
  for (std::size_t ahead = 0; const auto line = lines.peek(ahead); ++ahead) {
    if (looks_like_json(*line, opened)) return read_json_lines(lines);
    if (!trim(*line).empty()) opened = trim(*line).ends_with('{');
    if (trim(*line).starts_with('#') || trim(*line).starts_with("{\"")) continue;
    for (const AnyGame* game : games) {
      const RecordFormat* format = game->format();
      if (format != nullptr && format->recognises(*line)) return format->read(lines);
    }
  }
  for (const AnyGame* game : games) {
    if (const RecordFormat* format = format_by_name(*game, lines.name()))
      return format->read(lines);
  }
  return read_json_lines(lines);
}

RecordWriter::RecordWriter(const std::filesystem::path& path, const AnyGame& game)
    : format_(format_by_name(game, path.string())), file_(path) {}

void RecordWriter::add(const Record& record) {
  file_.write(format_ != nullptr ? format_->write(record) : to_line(record_to_json(record)) + '\n');
}

}  // namespace gamechip
