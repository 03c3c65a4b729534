// UCF and CST, the two formats whose statements end in semicolons:
//
//   NET "led<0>" LOC = U16 | IOSTANDARD = LVCMOS33 | PULLUP;
//   IO_LOC "led[0]" 10;
//   IO_PORT "led[0]" IO_TYPE=LVCMOS18 PULL_MODE=UP;

#include <algorithm>
#include <map>

#include "boards/pin_files/readers.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

using Statement = std::vector<std::string_view>;

/// Cuts a text into statements of words, without their quotes. `=`, `|` and `,` only part words.
class StatementReader {
 public:
  StatementReader(std::string_view text, Constraints& constraints)
      : rest_(text), constraints_(constraints) {}

  /// Empty at the end of the text. It tells `constraints` the statement's line.
  Statement next() {
    Statement words;
    while (!rest_.empty()) {
      if (rest_.starts_with(';')) {
        take(1);
        if (!words.empty()) break;
      } else if (!skip_blank()) {
        if (words.empty()) constraints_.at_line(line_);
        words.push_back(take_word());
      }
    }
    return words;
  }

 private:
  static constexpr std::string_view kSeparators = " \t\r\n=|,";

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += std::ranges::count(taken, '\n');
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// Skips a separator or a comment, if one is next.
  bool skip_blank() {
    if (rest_.starts_with('#') || rest_.starts_with("//")) {
      take(rest_.find('\n'));
    } else if (rest_.starts_with("/*")) {
      const std::size_t end = rest_.find("*/", 2);
      if (end == std::string_view::npos) refuse_here("this comment is not closed");
      take(end + 2);
    } else if (kSeparators.find(rest_.front()) != std::string_view::npos) {
      take(1);
    } else {
      return false;
    }
    return true;
  }

  std::string_view take_word() {
    if (!rest_.starts_with('"')) return take(rest_.find_first_of(" \t\r\n=|,;#\""));
    const std::size_t end = rest_.find_first_of("\"\n", 1);
    if (end == std::string_view::npos || rest_[end] != '"')
      refuse_here("a quotation mark is not closed");
    return trim(take(end + 1).substr(1, end - 1));
  }

  [[noreturn]] void refuse_here(std::string_view cause) {
    constraints_.at_line(line_);
    constraints_.refuse(cause);
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  Constraints& constraints_;
};

/// A statement that has lost its semicolon would otherwise take the next statement's pin.
void require_semicolon(std::string_view keyword, const Constraints& constraints) {
  if (keyword == "NET" || keyword == "IO_LOC" || keyword == "IO_PORT")
    constraints.refuse("this statement has no semicolon at its end");
}

/// The rate that starts at a word of a UCF: "20", "20ns" or "50 MHz". The usual unit is ns.
std::string rate_at(const Statement& words, std::size_t first) {
  if (first >= words.size()) return "";
  std::string rate(words[first]);
  if (rate.find_first_not_of("0123456789.") != std::string::npos) return rate;
  const std::string next = first + 1 < words.size() ? to_lower(words[first + 1]) : "";
  return rate + (next.ends_with("hz") || (next.size() == 2 && next.ends_with('s')) ? next : "ns");
}

using NetsAndGroups = std::vector<std::pair<std::string_view, std::string_view>>;

void read_net(const Statement& words, Constraints& constraints, NetsAndGroups& groups) {
  for (std::size_t i = 2; i < words.size(); ++i) {
    const std::string keyword = to_upper(words[i]);
    const std::string_view value = i + 1 < words.size() ? words[i + 1] : "";
    require_semicolon(keyword, constraints);
    if (keyword == "LOC") {
      if (++i == words.size()) constraints.refuse("LOC takes a pin");
      constraints.locate(words[1], value);
    } else if (keyword == "PERIOD") {
      constraints.set_clock(words[1], rate_at(words, i + 1));
    } else if (keyword.starts_with("TNM") && !value.empty()) {
      groups.emplace_back(words[1], value);
    } else if ((keyword == "PULLUP" || keyword == "PULLDOWN") && to_upper(value) != "FALSE" &&
               to_upper(value) != "NO") {
      constraints.pull(words[1], keyword == "PULLUP" ? Pull::kUp : Pull::kDown);
    }
  }
}

}  // namespace

void read_ucf(std::string_view text, Constraints& constraints) {
  // A TIMESPEC gives the period of a group of nets, which may be named before it or after it.
  NetsAndGroups nets_and_groups;
  std::map<std::string_view, std::string> rates;  // By group.
  StatementReader reader(text, constraints);
  for (Statement words = reader.next(); !words.empty(); words = reader.next()) {
    if (equal_ignoring_case(words.front(), "NET")) {
      read_net(words, constraints, nets_and_groups);
      continue;
    }
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::string keyword = to_upper(words[i]);
      require_semicolon(keyword, constraints);
      if (keyword == "PERIOD" && i + 1 < words.size()) rates[words[i + 1]] = rate_at(words, i + 2);
    }
  }
  for (const auto& [net, group] : nets_and_groups) constraints.set_clock(net, rates[group]);
}

void read_cst(std::string_view text, Constraints& constraints) {
  // Gowin's editor names the part in a comment.
  constexpr std::string_view kPartComment = "//Part Number:";
  if (const std::size_t comment = text.find(kPartComment); comment != std::string_view::npos) {
    const std::string_view rest = text.substr(comment + kPartComment.size(), 40);
    constraints.file().part = printable(trim(rest.substr(0, rest.find('\n'))));
  }

  StatementReader reader(text, constraints);
  for (Statement words = reader.next(); !words.empty(); words = reader.next()) {
    for (std::size_t i = 2; i < words.size(); ++i) {
      require_semicolon(to_upper(words[i]), constraints);
      if (!equal_ignoring_case(words[i - 1], "PULL_MODE")) continue;
      const std::string mode = to_upper(words[i]);
      constraints.pull(words[1], mode == "UP"     ? Pull::kUp
                                 : mode == "DOWN" ? Pull::kDown
                                                  : Pull::kNone);
    }
    if (!equal_ignoring_case(words.front(), "IO_LOC")) continue;
    if (words.size() < 3) constraints.refuse("IO_LOC takes a port and a pin");
    constraints.locate(words[1], words[2]);  // A second pin is the other half of a pair.
  }
}

}  // namespace gamechip::boards
