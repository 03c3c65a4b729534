// One line of a script, taken a word at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/duration.hpp"

namespace gamechip::sim {

/// "12", "0b1100" or "0xC", in any letter case.
std::optional<std::uint64_t> parse_number_in_any_base(std::string_view word);

/// Words are parted by spaces, unless they are in quotes, straight or curly. A # that starts a word
/// starts a comment. Each method throws InputError when the line does not hold what it takes.
class Words {
 public:
  explicit Words(std::string_view line);

  bool empty() const { return rest_.empty(); }

  /// `what` names the word in the error for a line that ends too soon.
  std::string take(std::string_view what);
  /// Takes the next word if it is this one, in any case and not in quotes.
  bool take_if(std::string_view keyword);
  /// A word in which \r, \n, \t, \b, \e, \\ and \xNN stand for their bytes.
  std::string take_text(std::string_view what);
  /// A number and its unit, with or without a space between them.
  std::string take_amount(std::string_view what);
  Duration take_time() { return parse_duration(take_amount("a time")); }
  void expect_end() const;

 private:
  std::string_view bare_word() const;
  void advance(std::size_t length);

  std::string_view rest_;
};

}  // namespace gamechip::sim
