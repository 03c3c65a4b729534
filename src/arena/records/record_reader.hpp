// The games of a file, one at a time, so that a bad game costs only itself.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/records/record.hpp"
#include "games/game.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip {

struct RecordEntry {
  std::size_t line = 0;  ///< Where the game starts.
  Record record;
  std::string error;  ///< Why it could not be read; empty if it could.

  // Only a game's own format gives these.
  std::vector<std::size_t> move_lines;         ///< Where each move stands.
  Result stated_result = Result::kUnfinished;  ///< Players resign, and agree on draws.
};

class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// Nothing at the end of the file. Throws InputError if the file as a whole is unreadable.
  virtual std::optional<RecordEntry> next() = 0;
};

/// Reads JSON Lines. It passes over blank lines, # comments and a title above the first record,
/// and also takes records that an editor has spread over several lines or put in a list.
std::unique_ptr<RecordReader> read_json_lines(LineReader& lines);

}  // namespace gamechip
