#include "hdl/verilog/rewriting.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "hdl/verilog/imports.hpp"
#include "hdl/verilog/repairs.hpp"
#include "hdl/verilog/returns.hpp"
#include "hdl/verilog/tokens.hpp"
#include "support/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// What a cast needs to know of a type.
struct Shape {
  std::uint64_t width = 0;  ///< 0 if it is not known.
  bool is_signed = false;

  bool operator==(const Shape&) const = default;
};

/// Of a built-in type, whose range is plain numbers if it has one.
Shape shape_at(std::span<const Token> tokens, std::size_t i) {
  static const std::map<std::string_view, Shape> built_in{
      {"logic", {1, false}},   {"reg", {1, false}},      {"bit", {1, false}},
      {"byte", {8, true}},     {"shortint", {16, true}}, {"int", {32, true}},
      {"integer", {32, true}}, {"longint", {64, true}}};
  const auto found = built_in.find(token_at(tokens, i++).text);
  if (found == built_in.end()) return {};
  Shape shape = found->second;
  if (token_at(tokens, i).is_any_of({"signed", "unsigned"}))
    shape.is_signed = tokens[i++].text == "signed";
  if (token_at(tokens, i).text != "[") return shape;

  const auto left = parse_unsigned(token_at(tokens, i + 1).text);
  const auto right = parse_unsigned(token_at(tokens, i + 3).text);
  if (!left || !right || token_at(tokens, i + 4).text != "]" || token_at(tokens, i + 5).text == "[")
    return {};
  return {std::max(*left, *right) - std::min(*left, *right) + 1, shape.is_signed};
}

/// The index after a statement that does nothing, such as `begin ; end`; 0 if it does something.
std::size_t after_idle_statement(std::span<const Token> tokens, std::size_t i) {
  if (token_at(tokens, i).text == ";") return i + 1;
  if (token_at(tokens, i).text != "begin") return 0;
  while (token_at(tokens, ++i).text == ";") continue;
  return token_at(tokens, i).text == "end" ? i + 1 : 0;
}

class Rewriter {
 public:
  explicit Rewriter(Translation& source) : source_(source), tokens_(scan(source.verilog)) {
    words_.reserve(tokens_.size());
    for (const Token& token : tokens_) words_.emplace_back(token.text);
  }

  std::string rewrite() && {
    spell_out_imports(tokens_, words_);
    assign_final_returns(tokens_, words_);
    for (std::size_t i = 0; i < tokens_.size(); ++i) i = rewrite_at(i);
    repair_selects(tokens_, words_, source_);

    std::string text;
    const char* copied = source_.verilog.data();
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      text.append(copied, tokens_[i].text.data()).append(words_[i]);
      copied = tokens_[i].text.data() + tokens_[i].text.size();
    }
    return text.append(source_.verilog, copied - source_.verilog.data());
  }

 private:
  const Token& at(std::size_t i) const { return token_at(tokens_, i); }
  std::size_t after(std::size_t open) const { return after_brackets(tokens_, open); }

  /// Returns the index of the last token that needs no further look.
  std::size_t rewrite_at(std::size_t i) {
    // Yosys stops at any latch in an `always_comb`, even at a loop's counter under an `if`.
    if (at(i).text == "always_comb") words_[i] = "always @(*)";
    if (at(i).is_any_of({"unique", "unique0", "priority"}) && at(i + 1).text == "if")
      words_[i].clear();
    if (at(i).text == "endmodule") inputs_.clear();
    if (at(i).text == "input") note_inputs(i);
    if (at(i).is_any_of({"logic", "reg"}) && at(i - 1).is_any_of({";", "end"}))
      doubt_initial_value(i);
    if (at(i).text == "typedef") note_type(i);
    if (at(i + 1).text == "'" && at(i + 2).text == "(") cast_by_width(i);
    if (types_.contains(at(i).text) && at(i + 1).text == "[") refuse_packed_array(i);
    const bool is_assertion =
        (at(i).text == "assert" && !at(i - 1).is_any_of({"task", "module", "."})) ||
        (at(i).is_any_of({"assume", "cover"}) && at(i + 1).text == "property");
    return is_assertion ? empty_assertion(i) : i;
  }

  void note_inputs(std::size_t i) {
    for (++i; i < tokens_.size() && !at(i).is_any_of({";", ")", "input", "output"}); ++i) {
      if (at(i).text == "[") i = after(i) - 1;
      if (at(i).is_name() && at(i + 1).is_any_of({",", ";", ")"})) inputs_.insert(at(i).text);
    }
  }

  /// Yosys takes `logic x = a;` for a wire, which a simulator does not.
  void doubt_initial_value(std::size_t type) {
    constexpr std::size_t kMostWarnings = 30;
    const std::size_t name = at(type + 1).text == "[" ? after(type + 1) : type + 1;
    if (at(name + 1).text != "=" || source_.warnings.size() >= kMostWarnings) return;
    for (std::size_t i = name + 2; i < tokens_.size() && !at(i).is_any_of({";", "end"}); ++i) {
      if (at(i).text == "$bits") return;
      if (!inputs_.contains(at(i).text)) continue;
      source_.warnings.push_back(
          {"declaration", source_.place_of(at(name).line),
           fmt::format(
               "`{}` follows `{}` here, but a simulator gives it this value only at the start",
               at(name).text, at(i).text),
           "declare it as `wire`, or give it its value with `assign`",
           Problem::Severity::kWarning});
      return;
    }
  }

  void note_type(std::size_t keyword) {
    std::size_t end = keyword + 1;
    while (end < tokens_.size() && !at(end).is_any_of({";", "typedef"})) {
      end = at(end).text == "{" ? after(end) : end + 1;
    }
    if (!at(end - 1).is_name()) return;
    const std::size_t base = keyword + (at(keyword + 1).text == "enum" ? 2 : 1);
    const Shape shape = at(base).text == "{" ? Shape{32, true} : shape_at(tokens_, base);
    // Two modules may give one name to different types.
    const auto [known, is_new] = types_.emplace(at(end - 1).text, shape);
    if (!is_new && known->second != shape) known->second = {};
  }

  void cast_by_width(std::size_t type) {
    const auto named = types_.find(at(type).text);
    const Shape shape = named != types_.end() ? named->second : shape_at(tokens_, type);
    if (shape.width == 0) return;
    if (at(type - 1).text == "::") words_[type - 2] = words_[type - 1] = "";
    words_[type] = fmt::format(" ${}signed({}", shape.is_signed ? "" : "un", shape.width);
    words_[after(type + 2) - 1] += ')';
  }

  /// Yosys takes it for a vector of single bits.
  void refuse_packed_array(std::size_t type) const {
    const Token& name = at(after(type + 1));
    if (!name.is_name() || types_.at(at(type).text).width == 1) return;
    throw unsupported(
        source_.place_of(at(type).line),
        "Yosys does not support SystemVerilog's packed arrays of a named type",
        fmt::format("put the range after the name, as in `{} {} [4]`", at(type).text, name.text));
  }

  /// One that always holds takes its place, since a label may stand before it.
  std::size_t empty_assertion(std::size_t keyword) {
    const std::size_t open = keyword + (at(keyword + 1).is_any_of({"property", "final"}) ? 2 : 1);
    if (at(open).text != "(") return keyword;
    std::size_t end = after(open);
    // In `if (a) assert (b); else ...`, the `else` is not the assertion's.
    const bool is_closed = at(end).text == ";" && after_idle_statement(tokens_, end + 2) == 0;
    if (at(end).text != "else") end = after_idle_statement(tokens_, end);
    if (end > 0 && at(end).text == "else" && !is_closed)
      end = after_idle_statement(tokens_, end + 1);
    if (end == 0) return keyword;
    for (std::size_t i = keyword; i < end; ++i) words_[i].clear();
    words_[keyword] = "assert property (1);";
    return end - 1;
  }

  Translation& source_;
  std::vector<Token> tokens_;
  std::vector<std::string> words_;  ///< What to write for each token.
  std::map<std::string_view, Shape> types_;
  std::set<std::string_view> inputs_;  ///< Of the module at hand.
};

}  // namespace

void rewrite_for_yosys(Translation& source) { source.verilog = Rewriter(source).rewrite(); }

}  // namespace gamechip::hdl::verilog
