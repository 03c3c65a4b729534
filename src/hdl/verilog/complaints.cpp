#include "hdl/verilog/complaints.hpp"

#include <algorithm>
#include <array>

#include "hdl/verilog/syntax_hints.hpp"
#include "support/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// In a message, {0} is the first name that Yosys gives, and {1} the last.
struct Rewording {
  std::string_view sign;
  std::string_view kind;
  std::string_view message;
  std::string_view fix;
};

constexpr std::string_view kDeclareIt = "check its spelling and letter case, or declare it above";
constexpr std::string_view kInsteadOfSimulator =
    "build a counter for time, or a shift register with feedback (an LFSR) for chance";

constexpr auto kErrors = std::to_array<Rewording>({
    {"No latch inferred", "latch", "`{0}` is in an `always_latch` block",
     "use `always_comb` or `always_ff`"},
    {"is not part of the design", "missing", "there is no module `{0}`",
     "add the file that declares it, in the same language; a vendor's primitives are not "
     "available"},
    {"Can't open include file", "missing", "the file to include is not among the design's files",
     "put it beside this one; it must end in .v, .sv, .vh, .svh, .h or .inc"},
    {"Can not open file", "missing", "the file to read is not among the design's files",
     "put it beside this one; it must end in .hex, .mem, .bin, .dat, .data, .mif or .txt"},
    {"does not have a port named", "port", "the module `{0}` has no port `{1}`",
     "check its spelling against that module"},
    {"Identifier `\\$", "unsupported", "`{0}` exists only in a simulator", kInsteadOfSimulator},
    {"is implicitly declared and", "undeclared", "`{0}` is not declared", kDeclareIt},
    {"Failed to detect width for identifier", "undeclared", "`{0}` is not declared", kDeclareIt},
    {"Failed to resolve identifier", "undeclared", "`{0}` is not declared", kDeclareIt},
    {"undefined macro", "undeclared", "this line uses a macro that is not defined",
     "`define it above, or `include the file that does"},
    {"Can't resolve task name", "unsupported", "`{0}` is no task that a circuit can use",
     "remove it, or declare it"},
    {"Can't resolve function name", "unsupported", "`{0}` is no function that a circuit can use",
     "remove it, or declare it"},
    {"Multiple edge sensitive events", "clock",
     "this block waits for several edges, and is not a register with a reset",
     "write `always @(posedge clk)`, and test the other signals inside with `if`"},
    {"Found non-synthesizable event list", "clock",
     "this block's list mixes edges with plain signals",
     "write `always @(posedge clk)` for registers, or `always @*` for logic"},
    {"yields non-constant value", "reset", "an asynchronous reset must give a constant",
     "reset to a constant, or on the rising edge of `clk` alone"},
    {"for-loop is not constant", "unsupported",
     "a `for` loop becomes hardware, so its bounds must be constant",
     "loop over the whole range, and put the condition in an `if` inside"},
    {"While loops are only allowed", "unsupported", "a `while` loop cannot become hardware",
     "use a `for` loop with constant bounds"},
    {"Invalid array access", "unsupported", "Yosys can use an array only one element at a time",
     "give it an index; to copy or clear it all, write a `for` loop"},
    {"Invalid nesting of always", "unsupported",
     "a variable of a block or a function cannot get its value where it is declared",
     "declare it first, and assign it in a statement of its own"},
    {"Re-definition of module", "syntax", "the module `{0}` is declared twice",
     "remove or rename one of them"},
    {"is neither input nor output", "port", "the port `{0}` has no direction",
     "declare it as `input` or `output`"},
    {"is not declared in module header", "port", "`{0}` is not in the module's list of ports",
     "add it there"},
    {"driving constant bits", "drivers", "an output of an instance is wired to a constant",
     "connect it to a wire of its own"},
});

constexpr auto kWarnings = std::to_array<Rewording>({
    {"Identifier `\\$", "unsupported", "`{0}` exists only in a simulator, and reads as 0 here",
     kInsteadOfSimulator},
    {"is implicitly declared", "undeclared", "`{0}` is not declared, so it is a wire of one bit",
     kDeclareIt},
    {"is assigned in a block", "declaration", "`{0}` is a wire, but a block assigns it",
     "declare it as `reg` or `logic`; other tools refuse this"},
    {"is assigned in a continuous", "declaration", "`{0}` is a `reg`, but `assign` drives it",
     "declare it as `wire` or `logic`; other tools refuse this"},
    {"out of bounds on signal", "width",
     "this selects bits that `{0}` does not have, which read as 0",
     "check the range against its declaration"},
    {"Resizing cell port", "width", "the port `{1}` is wired to a signal of another width",
     "make the two widths equal"},
    {"Literal has a width of", "width",
     "this number does not fit its width, and loses its high bits", "give it more bits"},
});

/// The last parts of the paths in a line such as "No latch inferred for signal `\top.\q' ...".
std::vector<std::string> names_in(std::string_view line) {
  std::vector<std::string> names;
  for (std::string_view word : split(line, ' ')) {
    const bool is_quoted =
        word.starts_with('`') || word.starts_with('\'') || word.starts_with('\\');
    if (!is_quoted || word.find("$proc") != std::string_view::npos) continue;
    word = word.substr(0, word.find_last_not_of("'`.,:!") + 1);
    word = word.substr(word.find_last_of("\\`'") + 1);
    if (!word.empty()) names.emplace_back(word);
  }
  constexpr std::string_view kResizing = "Resizing cell port ";
  if (const std::size_t at = line.find(kResizing); at != std::string_view::npos) {
    const std::vector<std::string_view> path =
        split(split(line.substr(at + kResizing.size()), ' ').front(), '.');
    names = {std::string(path[std::max<std::size_t>(path.size(), 2) - 2]),
             std::string(path.back())};
  }
  return names;
}

/// Yosys's own words, without what refers to its copy of the design.
std::string plain_words(std::string_view text) {
  std::string plain;
  for (const std::string_view word : split(text.substr(0, 300), ' ')) {
    const bool is_ours = word.find(Translation::kFileName) != std::string_view::npos;
    plain += fmt::format("{}{}", plain.empty() ? "" : " ", is_ours ? "here" : word);
  }
  std::erase(plain, '\\');
  while (plain.ends_with('.') || plain.ends_with('!')) plain.pop_back();
  return plain;
}

class Interpreter {
 public:
  explicit Interpreter(const Translation& source) : source_(source) {}

  /// `earlier` is the line that the log last referred to.
  Problem error(std::string_view entry, int earlier) {
    const std::string_view words = entry.substr(entry.find("ERROR: ") + 7);
    const bool is_about_a_block = words.find("Multiple edge") != std::string_view::npos ||
                                  words.find("reset") != std::string_view::npos;
    const int line = is_about_a_block ? earlier : line_of(entry);
    const bool is_syntax = words.starts_with("syntax error");
    // Yosys takes a statement that it does not know, such as `break`, for the call of a task,
    // and `inside` for a name.
    const bool may_be_keyword = (words.starts_with("Can't resolve task") ||
                                 words.find("\\inside") != std::string_view::npos) &&
                                missing_feature(tokens(), line);
    if (!is_syntax && !may_be_keyword) {
      if (std::optional<Problem> known = reworded(kErrors, entry, line)) return *known;
    }

    std::optional<Hint> hint = missing_feature(tokens(), line);
    if (!hint && is_syntax) hint = likely_slip(tokens(), line);
    if (hint) return {hint->kind, place_near(hint->line), hint->message, hint->fix};
    if (!is_syntax) return {"unsupported", place_near(line), "Yosys says: " + plain_words(words)};
    const bool names_no_token =
        words.find("TOK_") != std::string_view::npos || words.find("OP_") != std::string_view::npos;
    return {"syntax", place_near(line), names_no_token ? "syntax error" : plain_words(words),
            "look at this line and at the end of the one before; an assignment outside an `always` "
            "block needs `assign`"};
  }

  std::optional<Problem> warning(std::string_view entry) {
    std::optional<Problem> problem = reworded(kWarnings, entry, 0);
    if (!problem) return problem;
    // SystemVerilog lets `assign` drive any variable, such as an enumeration.
    if (entry.find("in a continuous") != std::string_view::npos &&
        language_of(problem->place.file) == Language::kSystemVerilog)
      return std::nullopt;
    problem->severity = Problem::Severity::kWarning;
    return problem;
  }

 private:
  std::optional<Problem> reworded(std::span<const Rewording> table, std::string_view entry,
                                  int line) {
    const auto row = std::ranges::find_if(table, [&](const Rewording& candidate) {
      return entry.find(candidate.sign) != std::string_view::npos;
    });
    if (row == table.end()) return std::nullopt;
    std::vector<std::string> names = names_in(entry);
    if (names.empty()) names.emplace_back("?");
    return Problem{
        std::string(row->kind), place_near(line > 0 ? line : line_of(entry)),
        fmt::format(fmt::runtime(row->message), source_.user_name(names.front()), names.back()),
        std::string(row->fix)};
  }

  /// The line that an entry gives, or else the first with the name that it is about.
  int line_of(std::string_view entry) {
    if (const int line = Translation::line_in(entry); line > 0) return line;
    const std::vector<std::string> names = names_in(entry);
    if (names.empty()) return 0;
    const bool is_about_a_pin = entry.find("have a port named") != std::string_view::npos;
    const auto token =
        std::ranges::find(tokens(), is_about_a_pin ? names.back() : names.front(), &Token::text);
    return token == tokens().end() ? 0 : token->line;
  }

  /// An error at the end of the text may be past its last line.
  Place place_near(int line) const {
    return source_.place_of(std::min(line, static_cast<int>(source_.origins.size())));
  }

  const std::vector<Token>& tokens() {
    if (tokens_.empty()) tokens_ = scan(source_.verilog);
    return tokens_;
  }

  const Translation& source_;
  std::vector<Token> tokens_;
};

}  // namespace

Problems complaints_in(std::string_view log, const Translation& source) {
  constexpr std::size_t kMostWarnings = 30;
  Interpreter interpreter(source);
  Problems problems;
  int earlier = 0;
  for (const std::string_view entry : split(log, '\n')) {
    if (entry.find("ERROR: ") != std::string_view::npos) {
      problems.push_back(interpreter.error(entry, earlier));
      break;
    }
    if (const int line = Translation::line_in(entry); line > 0) earlier = line;
    if (entry.find("Warning: ") == std::string_view::npos || problems.size() == kMostWarnings)
      continue;
    const std::optional<Problem> warning = interpreter.warning(entry);
    if (warning && std::ranges::count(problems, *warning) == 0) problems.push_back(*warning);
  }
  return problems;
}

int syntax_error_line(std::string_view log) {
  const std::size_t error = log.find(": ERROR: syntax error");
  if (error == std::string_view::npos) return 0;
  return std::max(1, Translation::line_in(log.substr(log.rfind('\n', error) + 1)));
}

}  // namespace gamechip::hdl::verilog
