#include "hdl/vhdl/messages.hpp"

#include <algorithm>
#include <array>

#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::hdl::vhdl {
namespace {

constexpr std::size_t kMostErrors = 10;
constexpr std::size_t kMostWarnings = 20;
constexpr std::size_t kLongestMessage = 300;
constexpr std::string_view kOperation = "IIR_PREDEFINED_";

/// For the messages that hold one of the `phrases`, between bars. The first that fits counts.
struct Advice {
  std::string_view phrases;
  std::string_view kind;
  std::string_view fix;
};

constexpr auto kAdvice = std::to_array<Advice>({
    {"for `std_logic`|for `std_logic_vector`|for `rising_edge`|for `ieee`", "undeclared",
     "put `library ieee; use ieee.std_logic_1164.all;` before each entity"},
    {"for `unsigned`|for `signed`|for `to_integer`|for `to_unsigned`|for `to_signed`|for `resize`",
     "undeclared",
     "put `use ieee.numeric_std.all;` before the entity, and remove any `std_logic_arith`"},
    {"for `conv_", "undeclared",
     "use `to_integer` and `to_unsigned` from `ieee.numeric_std`, or add `use "
     "ieee.std_logic_arith.all; use ieee.std_logic_unsigned.all;`"},
    {"no declaration for", "undeclared",
     "check its spelling, or declare it; signals go between `architecture` and `begin`"},
    {"resource library", "undeclared",
     "remove this library; your own files are in `work`, and a vendor's cells are not available"},
    {"not found in library|no architecture|cannot find entity", "undeclared",
     "check its spelling, and add the file that has it"},
    {"already used|redeclaration", "syntax",
     "rename one of them; VHDL does not tell capitals from small letters"},
    {"no function declarations for operator", "type",
     "give both sides one type: compute with `unsigned(v)` from `ieee.numeric_std`, write a bit as "
     "'1' and a vector as \"01\", and compare a bit, as in `a = '1'`"},
    {"can't match character literal|can't match string literal|can't match integer literal", "type",
     "write a bit as '1', a vector as \"0101\", and a number as `to_unsigned(5, 4)`"},
    {"can't match|can't associate|cannot match|not allowed between|can't resolve overload|cannot "
     "resolve overload|type of a|no overloaded function",
     "type",
     "convert it, with `unsigned(v)`, `std_logic_vector(u)`, `to_integer(u)` or `to_unsigned(n, "
     "width)`"},
    {"mismatching|length does not match|same length|same size|length of `|constraints don't "
     "match|too many elements|not enough elements|incorrect length",
     "width", "make both sides equally wide, with `resize(u, width)`, a slice or `'0' & v`"},
    {"not within bounds|out of bound|out of range|violates bounds|direction mismatch", "width",
     "compare it with the declaration's range, and its `to` or `downto`"},
    {"no choice for|no choices for|missing choice", "syntax", "end with `when others`"},
    {"meta-value", "type", "'-' matches nothing here; use `case?` or `std_match`"},
    {"multiple assignments", "drivers",
     "assign it in one process or statement only, and choose between the values there"},
    {"never assigned|no assignment for", "undriven", "assign it; until then it reads as 0"},
    {"can't be assigned|cannot be assigned", "syntax",
     "an `in` port can only be read; declare a signal of your own"},
    {"not a signal|not a variable", "syntax",
     "assign a signal with `<=`, and a variable with `:=`"},
    {"must be connected|no actual for|no interface for|too many actuals", "port",
     "compare the `port map` with the entity's ports"},
    {"generic `", "port", "give the generic a default value, with `:=`"},
    {"wait|signal assignment not allowed here", "unsupported",
     "hardware cannot wait for a time; give the process a sensitivity list, and count clocks"},
    {"intermediate value of the FF", "unsupported",
     "read the variable inside `if rising_edge(clk)`, or make it a signal"},
    {"logical loop", "loop", "assign it on every path, or under `if rising_edge(clk)`"},
    {"clock|synchronous code|signal attribute", "unsupported",
     "write `if rising_edge(clk) then ... end if;`, with no `else`, and test other signals inside"},
    {"exponentiation", "unsupported", "for `2 ** n`, write `shift_left(to_unsigned(1, width), n)`"},
    {"dynamic slice|bounds of a slice", "unsupported",
     "put the position in one `natural`, `i`, and write `v(4 * i + 3 downto 4 * i)`"},
    {"must be static|must be constant|iterations|limits of range", "unsupported",
     "hardware has a fixed size: use a constant here, and in a `for` loop test the signal with "
     "`if`"},
    {"rotation", "unsupported", "use `rotate_left` or `rotate_right` from `ieee.numeric_std`"},
    {"unhandled|not supported|not synthesizable|cannot open file", "unsupported",
     "GHDL cannot build this; write it with `ieee.numeric_std`, `if`, `case` and `for`"},
    {"missing `;`|`;` expected|`;` is expected", "syntax",
     "look for a missing `;` here or on the line above"},
    {"extra `;`", "syntax", "the last port has no `;` after it"},
    {"instead of `process`|instead of `case`|instead of `if`|`end` is expected", "syntax",
     "each `if` needs its `end if;` and each `case` its `end case;`; `else if` is written `elsif`"},
    {"misspelling", "syntax", "the name after `end` must be the one at the start"},
    {"identifier is expected|identifier expected", "syntax",
     "a reserved word, such as `next`, `in`, `out` or `select`, cannot be a name"},
    {"generate", "syntax", "`if`, `case` and `for` belong inside a process"},
    {"only one type of logical", "syntax", "add parentheses, as in `(a and b) or c`"},
    {"expect|unexpected|missing", "syntax", "look at this line and at the end of the one above"},
});

constexpr std::string_view kHarmless =
    "non-numeric vector|is not bound|default configuration|handled like|attribute|pragma|was also "
    "defined|is now|redefin";

bool has_phrase(std::string_view text, std::string_view phrases) {
  return std::ranges::any_of(split(phrases, '|'), [&](std::string_view phrase) {
    return text.find(phrase) != std::string_view::npos;
  });
}

/// GHDL quotes names in two ways, and has apostrophes and character literals besides.
std::string backquoted(std::string_view message) {
  std::string text = latin1_to_utf8(message.substr(0, kLongestMessage));
  std::ranges::replace(text, '"', '`');
  for (std::size_t open = 0; (open = text.find('\'', open)) != std::string::npos; ++open) {
    const std::size_t close = text.find_first_of("' ", open + 2);
    if ((open > 0 && text[open - 1] != ' ') || close == std::string::npos || text[close] != '\'')
      continue;
    const bool is_bit = close == open + 2 && has_phrase(text.substr(open + 1, 1), "0|1|Z|X|U");
    if (!is_bit) text[open] = text[close] = '`';
    open = close;
  }
  return text;
}

std::optional<Problem> read_message(const Project::Mark& mark) {
  std::string_view text = trim(mark.rest.substr(0, mark.rest.find(" [-W")));
  if (!mark.is_located) {  // What has no place begins with the program's name.
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || !has_phrase(text.substr(0, colon), "ghdl")) return {};
    text = trim(text.substr(colon + 1));
  }
  // An error may be followed by a list of the overloads that it could mean.
  if (text.starts_with("note:") || text.starts_with('(') || text.ends_with(']') ||
      text.starts_with("possible interpretations"))
    return {};

  Problem problem{.kind = "syntax", .place = mark.place};
  if (text.starts_with("warning:")) {
    if (mark.is_ours || mark.place.line == 0 || has_phrase(text, kHarmless)) return {};
    problem.severity = Problem::Severity::kWarning;
  }
  if (text.starts_with("warning:") || text.starts_with("error:"))
    text = trim(text.substr(text.find(':') + 1));
  problem.message = backquoted(text);
  if (const std::size_t name = text.find(kOperation); name != std::string_view::npos) {
    std::string operation = to_lower(text.substr(name + kOperation.size()));
    std::ranges::replace(operation, '_', ' ');
    problem.message = "this operation is not supported by GHDL's synthesis: " + operation;
  }
  const auto advice = std::ranges::find_if(
      kAdvice, [&](const Advice& each) { return has_phrase(problem.message, each.phrases); });
  if (advice != kAdvice.end()) {
    problem.kind = advice->kind;
    problem.fix = advice->fix;
  }
  return problem;
}

}  // namespace

std::vector<LocatedError> located_errors(std::string_view log, const Project& project) {
  std::vector<LocatedError> errors;
  for (const std::string_view line : split(log, '\n')) {
    const Project::Mark mark = project.locate(line);
    const std::optional<Problem> problem = read_message(mark);
    if (problem && problem->is_error() && mark.place.line > 0 && !mark.is_ours)
      errors.push_back({mark.position, problem->message});
  }
  return errors;
}

Problems read_messages(std::string_view log, const Project& project) {
  Problems problems;
  std::size_t errors = 0;
  for (const std::string_view line : split(log.substr(0, log.find("*** GHDL Bug")), '\n')) {
    std::optional<Problem> problem = read_message(project.locate(line));
    if (!problem) continue;
    const bool is_new = std::ranges::none_of(problems, [&](const Problem& earlier) {
      return earlier.message == problem->message ||
             (earlier.is_error() && (earlier.place == problem->place || problem->place.line == 0));
    });
    if (!is_new || (!problem->is_error() && problems.size() >= kMostWarnings)) continue;
    problems.push_back(*problem);
    if (problem->is_error() && (++errors == kMostErrors || problem->kind == "syntax")) break;
  }
  if (errors > 0) std::erase_if(problems, [](const Problem& each) { return !each.is_error(); });
  return problems;
}

}  // namespace gamechip::hdl::vhdl
