// Collects what the statements of a pin file say, whatever its format.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boards/pin_file.hpp"

namespace gamechip::boards {

/// A `target` is a port or one bit of it, as `led[3]`, `led<3>` or `led(3)`, and may have the
/// wildcards `*` and `?`.
class Constraints {
 public:
  Constraints(std::string name, PinFormat format, std::span<const std::string> ports);

  /// Sets the line, from 1, of the statements that follow.
  void at_line(std::size_t line) { line_ = line; }

  /// An empty `ball` takes the target's pin away.
  void locate(std::string_view target, std::string_view ball, std::string_view caption = {});
  void pull(std::string_view target, Pull pull);
  /// `rate` is a period or a frequency with its unit, such as "20 ns" or "50MHz". One that cannot
  /// be read is passed over.
  void set_clock(std::string_view target, std::string_view rate);
  void set_global(std::string_view name, std::string_view value, std::string_view library = {});
  void warn(std::string message);
  [[noreturn]] void refuse(std::string_view cause) const;

  std::span<const std::string> ports() const { return ports_; }
  PinFile& file() { return file_; }
  PinFile finish() &&;

 private:
  struct PullRule {
    std::string pattern;
    Pull pull;
  };

  /// The form of a target in which two spellings of the same bit are equal.
  std::string key_of(std::string_view target) const;
  void assign(std::string_view bit, std::string_view ball, std::string_view caption);
  void count_statement();

  PinFile file_;
  std::span<const std::string> ports_;
  std::size_t line_ = 1;
  std::size_t statements_ = 0;
  std::size_t wildcard_pulls_ = 0;
  std::map<std::string, std::size_t> position_;  // In the file's assignments, by key.
  std::vector<PullRule> pulls_;
};

}  // namespace gamechip::boards
