#include "hdl/verilog/messages.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "hdl/verilog/editor.hpp"
#include "hdl/verilog/file_finder.hpp"
#include "hdl/verilog/memory_file.hpp"
#include "hdl/verilog/workarounds.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// In the words, {0} and {1} are the names that slang quotes, {2} is the token at its place, and
/// {3} the token before that.
struct Wording {
  std::string_view sign;  ///< For Diagnostic::matches().
  std::string_view kind;
  std::string_view message;
  std::string_view fix;
  std::string_view token;  ///< If there is one, it must be the token at the place.
};

constexpr std::string_view kDeclareIt = "check its spelling and letter case, or declare it above";
constexpr std::string_view kNameItsFile = "name its file too, or put that beside this one";
constexpr std::string_view kSeveralEdges =
    "this block waits for several edges, and is not a register with a reset";
constexpr std::string_view kOneEdge =
    "write `always @(posedge clk)`, and test the other signals inside with `if`";
constexpr std::string_view kWaitInStates =
    "wait only at the top of a block, and keep a state in a register to know which step is next";
constexpr std::string_view kCheckTheLine = "look at this line and at the end of the one before";

constexpr auto kErrorWordings = std::to_array<Wording>({
    {"UTF-8 sequence", "syntax", "syntax error: this line has a character that is not ASCII",
     "type it again; text from a PDF often has curly quotes or long dashes"},
    {"expected ';'", "syntax", "syntax error: `;` seems to be missing after `{3}`",
     "end the statement with `;`"},
    {"expected ','", "syntax", "syntax error: `,` seems to be missing after `{3}`",
     "put `,` between the items of a list, and close the list after the last"},
    {"unexpected 'end'", "syntax", "syntax error: this `end` has no `begin`",
     "remove it, or add the missing `begin` above"},
    {"must be parenthesized", "syntax", "syntax error: `=` assigns, and does not compare",
     "write `==`"},
    {"use of undeclared identifier", "undeclared", "`{0}` is not declared", kDeclareIt},
    {kSideEffectMacro, "unsupported",
     "an expression changes a variable here, in a way that Yosys would get wrong",
     "make the change in a statement of its own, in an `always` block; to compare, write `==`"},
    {kHiddenCaseMacro, "unsupported",
     "the items of this `case` cannot be read: at the start, they cannot come from a macro",
     "write the items out, or use `if`"},
    {"unknown macro", "undeclared", "the macro {0} is not defined",
     "`define it above, or `include the file that does"},
    {"unknown module", "missing", "there is no module `{0}`",
     "add the file that declares it, in the same language"},
    {"unknown package", "missing", "there is no package `{0}`", kNameItsFile},
    {"unknown class or package", "missing", "there is no package `{0}`", kNameItsFile},
    {"unknown interface", "missing", "there is no interface `{0}`", kNameItsFile},
    {"No such file", "missing", "the file to include, {2}, is not among the design's files",
     "put it beside this one; it must end in .v, .sv, .vh, .svh, .h or .inc"},
    {"duplicate-definition", "syntax", "the module `{0}` is declared twice",
     "remove or rename one of them"},
    {"redefinition", "declaration", "`{0}` is declared twice", "remove or rename one of them"},
    {"undefined-param-override", "port", "the module `{1}` has no parameter `{0}`",
     "check its spelling against that module"},
    {"does not exist in", "port", "the module `{1}` has no port `{0}`",
     "check its spelling against that module"},
    {"too many port connections", "port", "this connects more ports than the module `{0}` has",
     "compare the list with that module's, or connect by name, as in `.clk(clk)`"},
    {"has no I/O member declaration", "port", "the port `{0}` has no direction",
     "declare it as `input` or `output`"},
    {"does not match any port", "port", "`{0}` is not in the module's list of ports",
     "add it there"},
    {"inconsistent dimensions", "port", "the port `{0}` is declared with two different ranges",
     "give both declarations the same range"},
    {"expression is not assignable", "drivers",
     "an output or an assignment leads to `{2}`, which is no signal",
     "connect it to a wire of its own"},
    {"cannot assign to a net", "drivers",
     "a block assigns `{2}`, which is an input or is driven elsewhere",
     "only read an input; give the value that you compute a name of its own, as a `reg` or "
     "`logic`"},
    {"range-select-reversed", "width", "this range runs the other way than its signal's",
     "swap the two bounds; to reverse bits, write a `for` loop"},
    {"is not allowed in a constant expression", "syntax",
     "`{0}` is a signal, but a constant is needed here",
     "use a parameter; to take bits from a place that varies, write `x[start +: 4]`"},
    {"reading net state", "declaration",
     "`{2}` is read for an initial value, which is taken only once, at the start",
     "to follow it, declare a `wire`, or assign the value in a statement of its own"},
    {"unknown-sys-name", "unsupported", "`{0}` is no task that a circuit can use",
     "check its spelling, or remove it"},
    {"unsupported system task '$", "unsupported", "`{0}` exists only in a simulator",
     "build a counter for time, or a shift register with feedback (an LFSR) for chance"},
    {"unsupported system task", "unsupported", "Yosys lacks the method `{0}`",
     "write a `case` that gives the same values"},
    {"mixing of implicit and edge", "clock", "this block's list mixes edges with plain signals",
     "write `always @(posedge clk)` for registers, or `always @*` for logic"},
    {"does not model a flip-flop", "clock", "an `always_ff` block must wait for an edge",
     "write `always_ff @(posedge clk)` for registers, or `always_comb` for logic"},
    {"simple if-else pattern", "clock", kSeveralEdges, kOneEdge},
    {"condition cannot be matched", "clock", kSeveralEdges, kOneEdge},
    {"polarity of condition", "clock", kSeveralEdges, kOneEdge},
    {"multiple asynchronous loads", "clock", kSeveralEdges, kOneEdge},
    {"unsynthesizable timing control", "unsupported",
     "a circuit cannot wait in the middle of a block", kWaitInStates},
    {"statements that pass time", "unsupported", "a circuit cannot wait in the middle of a block",
     kWaitInStates},
    {"wait statement", "unsupported", "a circuit cannot wait in the middle of a block",
     kWaitInStates},
    {"non-blocking assignments unsupported", "unsupported",
     "an `initial` block assigns `{2}` with `<=`, and uses it in another way too", "write `=`"},
    {"is not supported after previous", "unsupported", "`{0}` is assigned with both `=` and `<=`",
     "use `<=` alone in a clocked block, and `=` alone in any other"},
    {"constant evaluation hit", "limit", "working out a constant here does not end",
     "look for a loop that never ends, or a function that calls itself without end"},
    {"stop condition is missing", "unsupported", "this loop has no condition",
     "give it constant bounds"},
    {"high-impedance state", "unsupported",
     "a `?` is a wildcard only where it stands in an item of a `casez`",
     "write the pattern in the item itself; for a value that does not matter, write `x`"},
    {"unroll limit", "limit", "this loop cannot become hardware: no end to it is found",
     "give it constant bounds and an `integer` counter that only its head changes; to leave it "
     "early, use `break` or a flag"},
    {"unsupported language feature", "syntax",
     "syntax error: `assign` cannot stand in an `always` block",
     "leave out the word, and declare the signal as `reg` or `logic`", "assign"},
    {"unsupported language feature", "unsupported", "Yosys cannot make a circuit of this `{2}`",
     "write it with assignments, `if`, `case` and `for`"},
    {Diagnostic::kUnimplemented, "unsupported",
     "Yosys cannot make a circuit of what starts with `{2}`",
     "it lacks real numbers as signals (cast a constant, as in `int'(50e6)`), `fork`, and signals "
     "in the list of an `inside`"},
    {Diagnostic::kCrash, "unsupported", "Yosys crashed on this design",
     "look for a function that calls itself, or a net type such as `tri1`"},
});

constexpr std::string_view kCheckTheRange = "check the range against its declaration";
constexpr std::string_view kBeyondRange =
    "this selects bits or words that do not exist, which read as 0";
constexpr std::string_view kOtherWidth = "a port is wired to `{2}`, which has another width";

constexpr auto kWarningWordings = std::to_array<Wording>({
    {"implicit-net", "undeclared", "`{0}` is not declared, so it is a wire of one bit", kDeclareIt},
    {"index-oob", "width", kBeyondRange, kCheckTheRange},
    {"range-oob", "width", kBeyondRange, kCheckTheRange},
    {"range-width-oob", "width", kBeyondRange, kCheckTheRange},
    {"port-width-trunc", "width", kOtherWidth, "make the two widths equal"},
    {"port-width-expand", "width", kOtherWidth, "make the two widths equal"},
    {"implicit-port-type-mismatch", "width", "the port `{0}` is wired to a signal of another type",
     "give both the same width and type"},
    {"vector-overflow", "width", "this number does not fit its width, and loses its high bits",
     "give it more bits"},
    {"high-impedance state", "portability", kLostZ,
     "give 0, or `x` where the value does not matter"},
    {"misplaced-trailing-separator", "portability", "a list ends with `,`",
     "remove the last comma"},
});

/// slang's own words, in our manner.
std::string plain_words(const Diagnostic& diagnostic) {
  constexpr std::size_t kLongest = 300;
  std::string words =
      diagnostic.message.substr(0, std::min(kLongest, diagnostic.message.find(" (override")));
  if (std::ranges::count(words, '\'') % 2 == 0) std::ranges::replace(words, '\'', '`');
  return words;
}

/// A file's name is shown without the folder that the assembly has given it.
std::string shown(const Token& token) {
  return token.kind == Token::Kind::kString ? quote(base_name(token.text))
                                            : std::string(token.text);
}

class Interpreter {
 public:
  explicit Interpreter(const Translation& source) : syntax_(source), tokens_(syntax_.tokens) {}

  std::optional<Problem> error(const Diagnostic& diagnostic) const {
    const std::size_t at = token_of(diagnostic);
    if (diagnostic.matches("unsynthesizable timing") && !is_event_control(tokens_, at)) return {};
    if (diagnostic.matches("failed to open file")) return unread_file(diagnostic);
    if (std::optional<Problem> slip = slip_on_line(diagnostic, at)) return slip;
    if (std::optional<Problem> known = reworded(kErrorWordings, diagnostic)) return known;

    const std::string words = plain_words(diagnostic);
    if (diagnostic.matches("unsupported") || diagnostic.matches("unsynthesizable"))
      return Problem{"unsupported", place_of(diagnostic), "Yosys says: " + words};
    if (words.starts_with("expected `") && diagnostic.note.line > 0) {
      return unclosed(diagnostic, syntax_.token_at(diagnostic.note.line, diagnostic.note.column),
                      diagnostic.names().at(0));
    }
    const bool is_grammar = diagnostic.matches("expected ");
    return Problem{"syntax", place_of(diagnostic), is_grammar ? "syntax error: " + words : words,
                   std::string(is_grammar ? kCheckTheLine : "")};
  }

  std::optional<Problem> reworded(std::span<const Wording> table,
                                  const Diagnostic& diagnostic) const {
    const std::size_t at = token_of(diagnostic);
    const auto row = std::ranges::find_if(table, [&](const Wording& each) {
      return diagnostic.matches(each.sign) &&
             (each.token.empty() || each.token == tokens_[at].text);
    });
    if (row == table.end()) return std::nullopt;
    std::vector<std::string> names = diagnostic.names();
    names.resize(std::max<std::size_t>(names.size(), 2));
    Problem problem{std::string(row->kind), place_of(diagnostic),
                    fmt::format(fmt::runtime(row->message), syntax_.source.user_name(names[0]),
                                names[1], shown(tokens_[at]), tokens_[at - 1].text),
                    std::string(row->fix)};
    if (diagnostic.matches("; did you mean") && problem.kind == "undeclared")
      problem.fix = fmt::format("did you mean `{}`? If not, declare it above", names[1]);
    return problem;
  }

  bool loses_wildcard(const Diagnostic& diagnostic) const {
    const std::size_t at = token_of(diagnostic);
    return diagnostic.matches("high-impedance state") &&
           std::ranges::any_of(std::array{at, at + 1}, [&](std::size_t i) {
             return tokens_[i].kind == Token::Kind::kNumber &&
                    tokens_[i].text.find('?') != std::string::npos;
           });
  }

  /// SystemVerilog lets `assign` drive any variable, and so does slang, but Verilog does not.
  void warn_of_assigned_regs(Problems& problems) const {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Declaration* target =
          tokens_[i].text == "assign" ? syntax_.declarations.of(i + 1) : nullptr;
      if (target == nullptr || !target->has(tokens_, {"reg"}) ||
          language_of(syntax_.place_of(i).file) != Language::kVerilog ||
          !range_around(syntax_.procedures, target->name).empty() ||
          !range_around(syntax_.procedures, i).empty())
        continue;
      problems.push_back(
          {"declaration", syntax_.place_of(i),
           fmt::format("`{}` is a `reg`, but `assign` drives it", tokens_[i + 1].text),
           "declare it as `wire` or `logic`; other tools refuse this",
           Problem::Severity::kWarning});
    }
  }

 private:
  std::size_t token_of(const Diagnostic& diagnostic) const {
    return syntax_.token_at(diagnostic.spelling.line, diagnostic.spelling.column);
  }

  /// An error at the end of the text may be past its last line.
  Place place_of(const Diagnostic& diagnostic) const {
    const auto last = static_cast<int>(syntax_.source.origins.size());
    return syntax_.source.place_of(std::min(diagnostic.location.line, last));
  }

  /// Yosys is not given a file that holds more than words.
  Problem unread_file(const Diagnostic& diagnostic) const try {
    const std::string name = diagnostic.names().empty() ? "" : diagnostic.names().front();
    if (syntax_.source.data.contains(name)) plain_memory_file(syntax_.source.data.at(name));
    return missing_memory_file(name, place_of(diagnostic));
  } catch (const DesignError& error) {
    return error.problems().front();
  }

  Problem unclosed(const Diagnostic& diagnostic, std::size_t opening,
                   std::string_view closing) const {
    return {"syntax", place_of(diagnostic),
            fmt::format("syntax error: the `{}` on line {} has no `{}`", tokens_[opening].text,
                        syntax_.place_of(opening).line, closing),
            fmt::format("add the missing `{}` on this line or above it", closing)};
  }

  /// The `begin` that is still open where the next `always` or `initial` starts.
  std::optional<std::size_t> unclosed_block(std::size_t at) const {
    if (!tokens_[at].text.starts_with("always") && tokens_[at].text != "initial") return {};
    for (std::size_t i = at; i-- > 0 && tokens_[i].text != "module";) {
      const std::size_t extent = tokens_[i].block_extent;
      if (tokens_[i].text == "begin" && (extent == 0 || i + extent > at)) return i;
    }
    return std::nullopt;
  }

  /// slang takes an `if` among a module's items for one that generates.
  bool is_in_stray_if(std::size_t at) const {
    while (at > 0 && !tokens_[at].is_any_of({"if", ";", "["})) --at;
    return tokens_[at].text == "if" && range_around(syntax_.procedures, at).empty();
  }

  /// A habit from another language, of which slang sees only the consequences.
  std::optional<Problem> slip_on_line(const Diagnostic& diagnostic, std::size_t at) const {
    const auto slip = [&](const std::string& message, std::string fix) {
      return Problem{"syntax", place_of(diagnostic), "syntax error: " + message, std::move(fix)};
    };
    const Token& token = tokens_[at];
    if (token.is_any_of({"elseif", "elsif", "elif"}))
      return slip(fmt::format("Verilog has no `{}`", token.text), "write `else if`");
    if (diagnostic.matches("constant expression") && is_in_stray_if(at)) {
      return slip(
          "this `if` stands outside any `always` block",
          "move it into one; a `;` after `always @(...)`, or an early `end`, closes the block");
    }
    if (!diagnostic.matches("expected ") && !diagnostic.matches("must be parenthesized") &&
        !diagnostic.matches("not allowed as a statement"))
      return {};
    if (const std::optional<std::size_t> opening = unclosed_block(at))
      return unclosed(diagnostic, *opening, "end");
    if (token.kind == Token::Kind::kKeyword && tokens_[at + 1].is_any_of({";", ",", "="}) &&
        tokens_[at - 1].is_any_of({"wire", "reg", "logic", "]"}))
      return slip(fmt::format("`{}` is a keyword", token.text), "choose another name");
    if (diagnostic.matches("expected a declaration name") && token.is_any_of({"=", "<"}) &&
        tokens_[at - 1].is_name()) {
      return slip("an assignment stands outside any block",
                  "put `assign` before it, or move it into an `always` block; or an `end` above "
                  "may be too early");
    }
    for (std::size_t i = at + 1; i > 0 && !tokens_[i - 1].is_any_of({";", "}"}); --i) {
      if (tokens_[i - 1].text == "{" && tokens_[i - 2].is_any_of({")", "else"}))
        return slip("braces do not make a block in Verilog", "write `begin` and `end`");
    }
    return std::nullopt;
  }

  Syntax syntax_;
  const Tokens& tokens_;
};

}  // namespace

Problems problems_of(std::span<const Diagnostic> diagnostics, const Translation& source) {
  constexpr std::size_t kMostOfEach = 30;
  const Interpreter interpreter(source);
  Problems errors;
  Problems warnings;
  interpreter.warn_of_assigned_regs(warnings);
  for (const Diagnostic& diagnostic : diagnostics) {
    // slang only warns where it leaves out a `wait` or a wildcard.
    const bool is_error = diagnostic.is_error || diagnostic.matches("wait statement") ||
                          interpreter.loses_wildcard(diagnostic);
    Problems& list = is_error ? errors : warnings;
    if (list.size() >= kMostOfEach) continue;
    std::optional<Problem> problem = is_error ? interpreter.error(diagnostic)
                                              : interpreter.reworded(kWarningWordings, diagnostic);
    if (!problem) continue;
    if (!is_error) problem->severity = Problem::Severity::kWarning;
    // What follows a syntax error on its line is its consequence, and a name needs declaring once.
    const auto covers = [&](const Problem& earlier) {
      const bool is_same = earlier.message == problem->message;
      return earlier.place == problem->place
                 ? is_same || earlier.kind == "syntax" ||
                       problem->message.starts_with("syntax error: expected")
                 : is_same && is_error && earlier.kind == "undeclared";
    };
    const bool loses_track = problem->message.ends_with("has no `end`");
    if (std::ranges::none_of(list, covers)) list.push_back(*std::move(problem));
    if (loses_track) break;
  }
  warnings.resize(std::min(warnings.size(), kMostOfEach));
  // A project's three-state wires depend on this warning, so other warnings must not crowd it out.
  const auto loses_z = [](const Diagnostic& each) { return each.matches("high-impedance state"); };
  if (source.limits.is_project && std::ranges::any_of(diagnostics, loses_z))
    warnings.push_back({"portability", {}, kLostZ, "", Problem::Severity::kWarning});
  std::ranges::move(warnings, std::back_inserter(errors));
  return errors;
}

}  // namespace gamechip::hdl::verilog
