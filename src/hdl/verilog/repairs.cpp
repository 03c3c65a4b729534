#include "hdl/verilog/repairs.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>
#include <vector>

#include "hdl/verilog/context.hpp"
#include "support/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

// The user's statement is left between these two, where it assigns `gamechip_part`. Each value
// that the index can have is then tried, so that Yosys sees only constant bits. Elaboration hides
// these variables by their names.
constexpr std::string_view kBeforeWrite =
    "begin : gamechip_write_{number} reg [{width} - 1:0] gamechip_part; "
    "integer gamechip_low, gamechip_bit{more}; gamechip_part = ";
constexpr std::string_view kAfterWrite =
    " for (gamechip_low = {low} - {width} + 1; gamechip_low <= {high}; "
    "gamechip_low = gamechip_low + 1) if ({index} == gamechip_low + {lead}) "
    "for (gamechip_bit = gamechip_low; gamechip_bit < gamechip_low + {width}; "
    "gamechip_bit = gamechip_bit + 1) if (gamechip_bit >= {low} && gamechip_bit <= {high}) "
    "{vector} [gamechip_bit] {assigns} gamechip_part[{left} < {right} ? "
    "gamechip_low + {width} - 1 - gamechip_bit : gamechip_bit - gamechip_low]; end ";

/// An index has its own width and sign, whatever it is compared with. The test of its sign is a
/// constant.
constexpr std::string_view kSignedIndex =
    "((1 ? -1 : ({0})) < 0 ? $signed({0}) : $signed({{1'b0, {0}}}))";

/// Of a range that does not end at 0.
bool surely_descends(const Declaration& declared) {
  if (declared.right.size() != 1) return false;
  const auto right = parse_unsigned(declared.right.front().text);
  const auto left = parse_unsigned(declared.left.front().text);
  return right && (left && declared.left.size() == 1 ? left >= right : right == 1U);
}

class Repairer {
 public:
  Repairer(std::span<const Token> tokens, std::span<std::string> words, const Translation& source)
      : tokens_(tokens),
        words_(words),
        source_(source),
        declarations_(tokens),
        context_(tokens, declarations_) {}

  void run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (at(i).text == "`define") {
        while (at(i + 1).line == at(i).line + (at(i).text == "\\" ? 1 : 0)) ++i;
        continue;
      }
      if (at(i + 1).text == "[") inspect_select(i);
      if (at(i).is_name() && at(i + 1).text == "(") {
        calls_.push_back({i, context_.function(), context_.is_constant(i + 2, after(i + 1))});
      }
      context_.pass(i);
    }
    check_calls();
  }

 private:
  struct Call {
    std::size_t name = 0;
    std::string_view caller;
    bool has_constant_arguments = false;
  };

  const Token& at(std::size_t i) const { return token_at(tokens_, i); }
  std::size_t after(std::size_t open) const { return after_brackets(tokens_, open); }
  Place place_of(std::size_t i) const { return source_.place_of(at(i).line); }
  std::span<const Token> between(std::size_t first, std::size_t end) const {
    return tokens_.subspan(first, std::max(first, end) - first);
  }

  void inspect_select(std::size_t name) {
    const Declaration* declared = declarations_.find(name);
    if (declared == nullptr) return;
    std::size_t open = name + 1;
    for (std::size_t n = 0; n < declared->dimensions && at(open).text == "["; ++n)
      open = after(open);
    if (at(open).text != "[") return;

    const std::size_t semicolon = context_.end_of_write(name, after(open));
    const bool is_member = at(name - 1).text == ".";
    if ((context_.is_joined_target(name) || (is_member && semicolon > 0)) &&
        !context_.is_constant(open, after(open))) {
      throw unsupported(
          place_of(name),
          fmt::format("Yosys would lose this write to `{}`, with a variable index {}",
                      at(name).text, is_member ? "into a struct's member" : "inside `{...}`"),
          "write to a plain vector in a statement of its own, as in `v[i] = x;`");
    }
    if (!declared->ends_at_zero() && !declared->right.empty())
      check_odd_range(name, *declared, open, semicolon > 0);
    if (semicolon > 0 && !is_member && declared->dimensions == 0)
      repair_write(name, *declared, semicolon);
  }

  /// For the select at `open`, from a range that does not end at 0.
  void check_odd_range(std::size_t name, const Declaration& declared, std::size_t open,
                       bool is_written) {
    const bool is_part = at(end_of_expression(tokens_, open + 1)).text == ":";
    if (is_part && !surely_descends(declared)) wrong_with_constants_.insert(context_.function());

    const bool is_member = at(name - 1).text == ".";
    const bool comes_out_right =
        declared.dimensions == 0 ||
        (is_written ? surely_descends(declared) : context_.is_constant(name + 1, open));
    if (comes_out_right && !is_member) return;
    throw unsupported(
        place_of(name),
        fmt::format("Yosys would take the wrong bits of `{}`, {} whose range does not end at 0",
                    at(name).text, is_member ? "a member" : "an array of words"),
        "give it a range such as `[8:0]`, or copy the whole word to a vector and select from that");
  }

  /// Yosys works out such a call by itself, and then misplaces the parts of an ascending range.
  void check_calls() {
    for (const Call& call : calls_) {
      if (!wrong_with_constants_.contains(at(call.name).text)) continue;
      wrong_with_constants_.insert(call.caller);
      if (!call.has_constant_arguments) continue;
      throw unsupported(
          place_of(call.name),
          fmt::format("Yosys would take the wrong bits in `{}` when it is called "
                      "with constants, since it selects part of an ascending range",
                      at(call.name).text),
          "give the function's vectors ranges such as `[8:0]`, or select single bits");
    }
  }

  void repair_write(std::size_t name, const Declaration& declared, std::size_t semicolon) {
    const std::size_t first = name + 2;
    const std::size_t close = after(name + 1) - 1;
    const std::size_t colon = end_of_expression(tokens_, first);
    const bool is_part = colon < close;
    const std::size_t end = is_part ? colon - 1 : close;
    // A macro may stand for a whole range.
    const bool is_macro =
        !is_part && at(first).kind == Token::Kind::kDirective && after(first + 1) == close;
    if ((is_part && !at(end).is_any_of({"+", "-"})) || is_macro || context_.is_constant(first, end))
      return;

    const bool starts_at_zero = declared.left.size() == 1 && declared.left.front().text == "0";
    if (!is_part && (declared.ends_at_zero() || starts_at_zero)) {
      // Only in a part select does Yosys leave `~i` or `i + j` its own width.
      if (end > first + 1) words_[close].insert(0, " +: 1");
    } else if (!declared.ends_at_zero() || at(end).text == "-") {
      write_bit_by_bit(name, declared, end, semicolon);
    }
  }

  /// Of an index that calls a function, or that the write itself would change.
  bool must_be_read_once(std::size_t name, std::size_t end) const {
    for (std::size_t i = name + 2; i < end; ++i) {
      if (at(i).text == at(name).text || (at(i).is_name() && at(i + 1).text == "(")) return true;
    }
    return false;
  }

  /// The index ends at `end`, which is a `]`, or the sign of a `+:` or `-:`.
  void write_bit_by_bit(std::size_t name, const Declaration& declared, std::size_t end,
                        std::size_t semicolon) {
    const std::size_t close = after(name + 1) - 1;
    const std::string vector = spelled(between(name, name + 1));
    const auto as_integer = [](const std::string& value) { return "$signed((" + value + ") + 0)"; };
    const auto bound = [&](std::span<const Token> written, std::string_view asked) {
      return as_integer(declared.has_portable_bounds ? spelled(written)
                                                     : fmt::format("{}({})", asked, vector));
    };
    const std::string left = bound(declared.left, "$left");
    const std::string right = bound(declared.right, "$right");
    const std::string width = end == close ? "1" : as_integer(spelled(between(end + 2, close)));

    std::string index = fmt::format(kSignedIndex, spelled(between(name + 2, end)));
    std::string more;
    if (must_be_read_once(name, end)) {
      more = ", gamechip_index; gamechip_index = " + std::exchange(index, "gamechip_index");
    }

    const bool is_delayed = at(close + 1).text == "<" && at(close + 2).text == "=";
    if (is_delayed) words_[close + 1].clear();
    words_[name].insert(0, fmt::format(kBeforeWrite, fmt::arg("number", name),
                                       fmt::arg("width", width), fmt::arg("more", more)));
    words_[close] += "; gamechip_part ";
    words_[semicolon] +=
        fmt::format(kAfterWrite, fmt::arg("vector", vector), fmt::arg("index", index),
                    fmt::arg("width", width), fmt::arg("left", left), fmt::arg("right", right),
                    fmt::arg("low", fmt::format("({0} < {1} ? {0} : {1})", left, right)),
                    fmt::arg("high", fmt::format("({0} < {1} ? {1} : {0})", left, right)),
                    fmt::arg("lead", at(end).text == "-" ? width + " - 1" : "0"),
                    fmt::arg("assigns", is_delayed ? "<=" : "="));

    constexpr std::size_t kMostText = 8 << 20;
    added_ += words_[name].size() + words_[semicolon].size();
    if (added_ > kMostText) {
      throw DesignError(
          Problem{"limit", place_of(name), "the design has too many writes with a variable index"});
    }
  }

  /// The words for some tokens, on one line, and apart only where they were.
  std::string spelled(std::span<const Token> some) const {
    std::string text;
    const char* end = nullptr;
    for (const Token& token : some) {
      if (end != token.text.data()) text += ' ';
      text += words_[&token - tokens_.data()];
      end = token.text.data() + token.text.size();
    }
    return text + ' ';
  }

  std::span<const Token> tokens_;
  std::span<std::string> words_;
  const Translation& source_;
  Declarations declarations_;
  Context context_;
  std::vector<Call> calls_;
  std::set<std::string_view> wrong_with_constants_;  ///< Functions.
  std::size_t added_ = 0;
};

}  // namespace

void repair_selects(std::span<const Token> tokens, std::span<std::string> words,
                    const Translation& source) {
  Repairer(tokens, words, source).run();
}

}  // namespace gamechip::hdl::verilog
