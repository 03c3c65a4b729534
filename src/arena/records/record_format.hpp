// A game's own file format, such as PDN for checkers, beside the JSON Lines that all games have.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "arena/records/record_reader.hpp"

namespace gamechip {

class RecordFormat {
 public:
  virtual ~RecordFormat() = default;

  /// In lower case, with its dot.
  virtual std::string_view extension() const = 0;

  /// Whether this line, which is not JSON, shows that its file is in the format.
  virtual bool recognises(std::string_view line) const = 0;

  /// `lines` must outlive the reader.
  virtual std::unique_ptr<RecordReader> read(LineReader& lines) const = 0;

  /// One game, ready for the next to follow. Of its extra fields, "first" and "second" name the
  /// players, and "result" counts if the moves do not end it. Throws Error for an illegal game.
  virtual std::string write(const Record& record) const = 0;
};

}  // namespace gamechip
