#include "hdl/verilog/syntax_hints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "hdl/verilog/declarations.hpp"
#include "support/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

struct Feature {
  /// Tokens with spaces between them. N is any name, T any word of a type, R a range in brackets,
  /// and * a whole type or none.
  std::string_view pattern;
  std::string_view name;
  std::string_view rewrite;
};

constexpr std::string_view kInsteadOfTable =
    "join the values in one vector and take `X[4*i +: 4]` of it, or write a function with a `case`";

constexpr auto kMissingFeatures = std::to_array<Feature>({
    {"T R R", "packed arrays of vectors",
     "use one vector, as `logic [15:0] x` with `x[4*i +: 4]`, or an array, as `logic [3:0] x [4]`"},
    {"input * N R", "arrays as ports", "pass one vector, and take `x[4*i +: 4]` of it"},
    {"output * N R", "arrays as ports", "pass one vector, and take `x[4*i +: 4]` of it"},
    {"localparam * N R", "arrays as parameters", kInsteadOfTable},
    {"parameter * N R", "arrays as parameters", kInsteadOfTable},
    {"' {", "`'{...}`",
     "assign an array's elements one by one or in a `for` loop; join a vector or a struct with "
     "`{a, b}`"},
    {"inside", "`inside`",
     "compare with `==`, `<=` and `||`, or list the values in a plain `case`"},
    {"return", "`return` before a function's end",
     "assign the result to the function's own name, and put what follows under an `else`; let a "
     "loop run on, with a flag that says when it has found its answer"},
    {"break", "`break`", "run the whole loop, with a flag that says when it has found its answer"},
    {"continue", "`continue`", "put the rest of the loop's body under an `if`"},
    {"foreach", "`foreach`", "write `for (int i = 0; i < N; i++)`"},
    {"do", "`do` loops", "use a `for` loop with constant bounds"},
    {"N ' (", "casts to this type",
     "assign the value without the cast, or cast by width, as in `2'(x)`"},
    {"property N", "named properties", "write it out inside its `assert property (...)`"},
    {"disable N", "`disable`", "run the whole loop, with a flag that says when it has its answer"},
    {"real N", "`real` variables", "scale the numbers to whole ones"},
    {"struct {", "unpacked structs", "write `struct packed`"},
    {"function void", "`void` functions", "use a `task`, or a function that gives a value"},
    {"function automatic void", "`void` functions",
     "use a `task`, or a function that gives a value"},
    {"= = ?", "`==?`", "use `casez`, or mask the bits and compare with `==`"},
    {"{ < <", "streaming operators", "reverse the bits in a `for` loop"},
    {"parameter type", "type parameters", "make the width a parameter instead"},
});

bool matches(std::span<const Token> tokens, std::size_t i, std::string_view pattern) {
  for (const std::string_view wanted : split(pattern, ' ')) {
    const Token& token = token_at(tokens, i);
    if (wanted == "*") {
      const std::size_t most = i + 3;  // As in `var logic signed`.
      while (i < most && is_type_word(token_at(tokens, i))) ++i;
      if (token_at(tokens, i).text == "[") i = after_brackets(tokens, i);
    } else if (wanted == "R" && token.text == "[") {
      i = after_brackets(tokens, i);
    } else if (token.text == wanted || (wanted == "N" && token.is_name()) ||
               (wanted == "T" && is_type_word(token))) {
      ++i;
    } else {
      return false;
    }
  }
  return true;
}

/// The indexes of a line's first token, and of the first after it.
std::pair<std::size_t, std::size_t> tokens_of_line(std::span<const Token> tokens, int line) {
  return {std::ranges::lower_bound(tokens, line, {}, &Token::line) - tokens.begin(),
          std::ranges::upper_bound(tokens, line, {}, &Token::line) - tokens.begin()};
}

/// A statement on the line before seems complete, but for its mark.
std::optional<Hint> missing_mark(std::span<const Token> tokens, std::size_t first) {
  const Token& last = token_at(tokens, first - 1);
  const Token& next = token_at(tokens, first);
  const auto [begin, end] = tokens_of_line(tokens, last.line);
  const auto before = tokens.subspan(begin, end - begin);
  if (before.empty() || before.front().kind == Token::Kind::kDirective) return std::nullopt;

  const bool ends_value =
      last.is_name() || last.kind == Token::Kind::kNumber || last.is_any_of({"]", "}", ")"});
  const bool is_label = token_at(tokens, first - 2).text == ":" &&
                        token_at(tokens, first - 3).kind == Token::Kind::kKeyword;
  bool opens_block = false;
  for (std::size_t i = begin; i < end; ++i) {
    const bool has_head =
        tokens[i].is_any_of({"if", "for", "while", "case", "casez", "casex", "@"});
    opens_block = opens_block || (has_head && after_brackets(tokens, i + 1) == first);
  }
  const bool starts_anew =
      next.is_name() || next.kind == Token::Kind::kKeyword || next.kind == Token::Kind::kNumber;
  if (!ends_value || is_label || opens_block || !starts_anew) return std::nullopt;

  int depth = 0;
  for (std::size_t i = first; i-- > 0 && tokens[i].text != ";";) {
    depth += (tokens[i].text == "(" ? 1 : 0) - (tokens[i].text == ")" ? 1 : 0);
  }
  const bool in_ports = depth > 0 && next.is_any_of({"input", "output", "inout"});
  const std::string_view mark = in_ports ? "," : ";";
  return Hint{"syntax", last.line,
              fmt::format("syntax error: `{}` seems to be missing after `{}`", mark, last.text),
              fmt::format("end the line with `{}`", mark)};
}

struct Pair {
  std::array<std::string_view, 3> openers;
  std::string_view closer;
};

constexpr auto kPairs = std::to_array<Pair>({{{"("}, ")"},
                                             {{"["}, "]"},
                                             {{"{"}, "}"},
                                             {{"begin"}, "end"},
                                             {{"case", "casez", "casex"}, "endcase"},
                                             {{"function"}, "endfunction"},
                                             {{"generate"}, "endgenerate"},
                                             {{"module"}, "endmodule"}});

/// A bracket or a block that is not closed, or closed twice, in the module around a token.
std::optional<Hint> unbalanced(std::span<const Token> tokens, std::size_t here) {
  std::size_t begin = std::min(here, tokens.size());
  while (begin > 0 && tokens[--begin].text != "module") continue;
  std::size_t end = begin + 1;
  while (end < tokens.size() && tokens[end].text != "module") ++end;
  const auto module = tokens.subspan(begin, std::min(end, tokens.size()) - begin);

  for (const Pair& pair : kPairs) {
    const auto opened = std::ranges::count_if(module, [&](const Token& token) {
      return std::ranges::count(pair.openers, token.text) > 0;
    });
    const auto closed = std::ranges::count(module, pair.closer, &Token::text);
    if (opened == closed) continue;
    return Hint{"syntax", 0,
                fmt::format("syntax error: this module has {} `{}` but {} `{}`", opened,
                            pair.openers[0], closed, pair.closer),
                fmt::format("{} `{}` on this line or above it",
                            opened > closed ? "add the missing" : "remove the extra", pair.closer)};
  }
  return std::nullopt;
}

std::optional<Hint> slip_at(std::span<const Token> tokens, std::size_t i) {
  const Token& token = tokens[i];
  const Token& before = token_at(tokens, i - 1);
  if (static_cast<unsigned char>(token.text.front()) >= 0x80) {
    return Hint{"syntax", token.line, "syntax error: this line has a character that is not ASCII",
                "type it again; text from a PDF often has curly quotes or long dashes"};
  }
  if (before.text == "," && token.text == ")") {
    return Hint{"syntax", before.line, "syntax error: a list ends with `,`",
                "remove the last comma"};
  }
  if (token.is_any_of({"elseif", "elsif", "elif"})) {
    return Hint{"syntax", token.line, fmt::format("syntax error: Verilog has no `{}`", token.text),
                "write `else if`"};
  }
  if (token.text == "assign" &&
      (before.is_any_of({"begin", "else"}) || (before.text == ")" && before.line == token.line))) {
    return Hint{"syntax", token.line, "syntax error: `assign` cannot stand in an `always` block",
                "leave out the word, and declare the signal as `reg` or `logic`"};
  }
  if (token.text == "{" && (before.text == "else" || before.text == ")")) {
    return Hint{"syntax", token.line, "syntax error: braces do not make a block in Verilog",
                "write `begin` and `end`"};
  }
  if (token.kind == Token::Kind::kKeyword && before.is_any_of({"wire", "reg", "logic", "]"}) &&
      token_at(tokens, i + 1).is_any_of({";", ",", "="})) {
    return Hint{"syntax", token.line, fmt::format("syntax error: `{}` is a keyword", token.text),
                "choose another name"};
  }
  return std::nullopt;
}

/// The largest value of a name that was last declared as `reg [3:0] name`, or with `logic`.
std::optional<std::uint64_t> largest_value(std::span<const Token> tokens, std::size_t name) {
  constexpr std::uint64_t kHighestBit = 31;
  for (std::size_t i = name + 1; i-- > 0 && tokens[i].text != "module";) {
    if (tokens[i].text != tokens[name].text) continue;
    std::size_t type = i - 1;
    while (token_at(tokens, type).text == "," && token_at(tokens, type - 1).is_name()) type -= 2;
    if (token_at(tokens, type).is_any_of({"int", "integer", "genvar"})) break;
    if (token_at(tokens, type).text != "]") continue;
    const std::optional<std::uint64_t> high = parse_unsigned(token_at(tokens, type - 3).text);
    if (!high || *high > kHighestBit || !token_at(tokens, type - 5).is_any_of({"reg", "logic"}))
      break;
    return (std::uint64_t{2} << *high) - 1;
  }
  return std::nullopt;
}

/// For the condition that starts at `i`, such as `n >= 0;` or `n < 16;`.
bool is_always_true(std::span<const Token> tokens, std::size_t i) {
  const bool or_equal = token_at(tokens, i + 2).text == "=";
  const std::size_t number = i + (or_equal ? 3 : 2);
  const std::optional<std::uint64_t> bound = parse_unsigned(token_at(tokens, number).text);
  if (!bound || token_at(tokens, number + 1).text != ";") return false;
  const std::optional<std::uint64_t> largest = largest_value(tokens, i);
  if (!largest) return false;
  if (tokens[i + 1].text == ">") return or_equal && *bound == 0;
  return tokens[i + 1].text == "<" && *largest < *bound + (or_equal ? 1 : 0);
}

}  // namespace

std::optional<Hint> endless_loop(std::span<const Token> tokens) {
  constexpr int kMostLoops = 200;
  int loops = 0;
  bool in_head = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text == "for") in_head = ++loops <= kMostLoops;
    if (tokens[i].text != ";" || !std::exchange(in_head, false) || !is_always_true(tokens, i + 1))
      continue;
    const std::string_view counter = tokens[i + 1].text;
    return Hint{
        "limit", tokens[i].line,
        fmt::format("this loop never ends: `{}` wraps round before its test fails", counter),
        fmt::format("declare it as `integer {}`", counter)};
  }
  return std::nullopt;
}

std::optional<Hint> missing_feature(std::span<const Token> tokens, int line) {
  const auto [first, end] = tokens_of_line(tokens, line);
  for (const Feature& feature : kMissingFeatures) {
    for (std::size_t i = first; i < end; ++i) {
      if (!matches(tokens, i, feature.pattern)) continue;
      return Hint{"unsupported", line,
                  fmt::format("Yosys does not support SystemVerilog's {}", feature.name),
                  std::string(feature.rewrite)};
    }
  }
  return std::nullopt;
}

std::optional<Hint> likely_slip(std::span<const Token> tokens, int line) {
  const auto [first, end] = tokens_of_line(tokens, line);
  for (std::size_t i = first; i < end; ++i) {
    if (std::optional<Hint> hint = slip_at(tokens, i)) return hint;
  }
  std::optional<Hint> hint = unbalanced(tokens, first);
  if (!hint) return missing_mark(tokens, first);
  hint->line = line;
  return hint;
}

}  // namespace gamechip::hdl::verilog
