#include "hdl/verilog/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

struct Literal {
  std::string bits;  ///< The highest first, with no leading zero.
  std::size_t width = 0;
  bool is_signed = false;
};

/// A whole expression such as `12`, `'hff` or `4'b10_01`, if it is known and not negative.
std::optional<Literal> literal_in(const Tokens& tokens, Range range) {
  constexpr std::size_t kWidest = 4096;
  std::string text;
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].kind != Token::Kind::kNumber) return {};
    text += to_lower(tokens[i].text);
  }
  std::erase_if(text, [](char letter) { return letter == '_' || letter == ' '; });
  const std::size_t mark = text.find('\'');
  const bool is_plain = mark == std::string::npos;
  const bool is_sized = !is_plain && mark > 0;
  if (!is_plain && mark + 2 >= text.size()) return {};
  Literal literal{"", is_sized ? parse_unsigned(text.substr(0, mark)).value_or(0) : 32, is_plain};
  const std::string digits = is_plain ? text : text.substr(mark + 2);
  const char base = is_plain ? 'd' : text[mark + 1];
  // Its place in this list is the number of bits in a digit.
  const std::size_t step = std::string_view("db oh").find(base);
  if (step == std::string_view::npos || literal.width == 0 || literal.width > kWidest) return {};
  for (std::size_t i = 0; i < digits.size(); i += step == 0 ? digits.size() : 1) {
    const auto value =
        step == 0 ? parse_unsigned(digits) : parse_unsigned(digits.substr(i, 1), 1 << step);
    if (!value) return {};
    literal.bits += fmt::format("{:0{}b}", *value, std::max<std::size_t>(step, 1));
  }
  if (is_sized && literal.bits.size() > literal.width)
    literal.bits.erase(0, literal.bits.size() - literal.width);
  literal.bits.erase(0, literal.bits.find('1'));
  if (!is_sized && literal.bits.size() >= literal.width) return {};
  return literal;
}

/// Whether the expression may be written twice, and evaluated earlier, to no effect.
bool is_pure(const Tokens& tokens, Range range) {
  for (std::size_t i = range.first; i < range.end; ++i) {
    const bool is_assignment = tokens[i].text == "=" && tokens[i + 1].text != "=" &&
                               !tokens[i - 1].is_any_of({"=", "!", "<", ">"});
    if (is_assignment || (tokens[i].is_name() && tokens[i + 1].text == "(") ||
        tokens.spell(i, {"+", "+"}) || tokens.spell(i, {"-", "-"}))
      return false;
  }
  return true;
}

/// The items of one `case` that have the same statements, but for their numbers.
class CaseTable {
 public:
  CaseTable(Editor& editor, std::size_t keyword)
      : editor_(editor), tokens_(editor.tokens), keyword_(keyword) {}

  /// Returns whether the `case` is worth a memory.
  bool read() {
    constexpr std::size_t kFewestRows = 128;
    constexpr std::size_t kMostWordsForARow = 64;
    const Range whole{keyword_, keyword_ + tokens_[keyword_].block_extent};
    if (whole.end - whole.first < kFewestRows || editor_.has_conditionals(whole) ||
        !is_pure(tokens_, selector()) || tokens_[selector().end].text == "inside")
      return false;
    items_ = case_items(tokens_, keyword_).value_or(std::vector<CaseItem>{});
    if (items_.size() < kFewestRows) return false;
    statements_ = row_of(items_[items_.size() / 2]).statements;
    if (statements_.empty() ||
        !std::ranges::all_of(items_, [this](auto& item) { return add(item); }))
      return false;
    std::erase_if(rows_, [](const auto& row) { return row.second.empty(); });
    return rows_.size() >= kFewestRows && size() <= kMostWordsForARow * rows_.size();
  }

  /// The other items stay in the `case`, for the addresses that the memory lacks.
  void rewrite(Range procedure) {
    const std::string name = editor_.fresh_name();
    const std::string selector_text = fmt::format("(1 ? {} : {}'{}d0)", editor_.text(selector()),
                                                  label_width_, is_signed_ ? "s" : "");
    const std::string word = fmt::format("{}[$unsigned{}]", name, selector_text);
    std::string statements;
    std::size_t width = 0;
    for (std::size_t i = statements_.size(); i-- > 0; width += widths_[i])
      statements.insert(0,
                        fmt::format("{} {}[{} +: {}]; ", statements_[i], word, width, widths_[i]));
    // With gaps among the addresses, one more bit tells the rows from them.
    const bool has_gaps = size() > rows_.size();
    editor_.declare_before(
        procedure, fmt::format(R"(reg [{1}:0] {0} [0:{2}]; initial $readmemb("{3}", {0});)", name,
                               has_gaps ? width : width - 1, size() - 1,
                               editor_.add_data(contents(has_gaps))));

    const std::size_t last = keyword_ + tokens_[keyword_].block_extent - 1;
    editor_.wrap(
        {tokens_[keyword_ - 1].is_qualifier() ? keyword_ - 1 : keyword_, last + 1},
        fmt::format("begin if ($unsigned{} < {}{}) begin {} end else", selector_text, size(),
                    has_gaps ? fmt::format(" && {}[{}] === 1'b1", word, width) : "", statements),
        "end");
    editor_.replace(selector(), selector_text);
    // A `case` needs an item, so the first stays, though it is never reached.
    for (const Range item : std::span(moved_).subspan(1)) editor_.replace(item, "");
  }

 private:
  struct Row {
    std::vector<std::string> statements;  ///< Each without its number, such as "y <=".
    std::vector<std::string> values;
  };

  Range selector() const { return {keyword_ + 1, tokens_.after(keyword_ + 1)}; }
  std::size_t size() const { return rows_.rbegin()->first + 1; }

  /// Empty unless the item only assigns numbers to whole variables that the selector lacks.
  Row row_of(const CaseItem& item) const {
    const bool is_block = tokens_[item.body.first].text == "begin";
    Row row;
    for (std::size_t i = item.body.first + (is_block ? 1 : 0);
         i < item.body.end - (is_block ? 1 : 0);) {
      const std::size_t first = i + (tokens_[i + 1].text == "<" ? 3 : 2);
      const Range value{first, end_of_expression(tokens_, first)};
      const std::optional<Literal> literal = literal_in(tokens_, value);
      const auto head = tokens_.all().subspan(selector().first, selector().end - selector().first);
      if (!tokens_[i].is_name() || tokens_[first - 1].text != "=" || !literal ||
          tokens_[value.end].text != ";" ||
          (tokens_[i + 1].text == "=" &&
           std::ranges::count(head, tokens_[i].text, &Token::text) > 0))
        return {};
      row.statements.push_back(fmt::format("{} {}=", tokens_[i].text, first == i + 3 ? "<" : ""));
      row.values.push_back(literal->bits);
      i = value.end + 1;
    }
    return row;
  }

  /// Returns false if a label is not a number, since it might then hide a later row.
  bool add(const CaseItem& item) {
    constexpr std::size_t kMostAddressBits = 24;
    Row row = row_of(item);
    const bool is_row = row.statements == statements_ && !item.values.empty();
    for (const Range value : item.values) {
      const std::optional<Literal> label = literal_in(tokens_, value);
      if (!label || label->bits.size() > kMostAddressBits) return false;
      label_width_ = std::max(label_width_, label->width);
      is_signed_ = is_signed_ && label->is_signed;
      rows_.emplace(parse_unsigned(label->bits, 2).value_or(0),
                    is_row ? row.values : std::vector<std::string>{});
    }
    if (!is_row) return true;
    moved_.push_back({item.label.first, item.body.end});
    widths_.resize(row.values.size(), 1);
    for (std::size_t i = 0; i < widths_.size(); ++i)
      widths_[i] = std::max(widths_[i], row.values[i].size());
    return true;
  }

  std::string contents(bool has_gaps) const {
    std::string text;
    for (const auto& [address, values] : rows_) {
      if (has_gaps) text += fmt::format("@{:x} 1", address);
      for (std::size_t i = 0; i < values.size(); ++i)
        text.append(widths_[i] - values[i].size(), '0').append(values[i]);
      text += '\n';
    }
    return text;
  }

  Editor& editor_;
  const Tokens& tokens_;
  std::size_t keyword_;
  std::vector<CaseItem> items_;
  std::vector<std::string> statements_;
  std::vector<std::size_t> widths_;                       ///< Of each statement's values.
  std::map<std::size_t, std::vector<std::string>> rows_;  ///< The values for each address.
  std::vector<Range> moved_;
  std::size_t label_width_ = 1;
  bool is_signed_ = true;
};

struct Branch {
  Range condition;  ///< With its brackets.
  std::size_t end = 0;
};

/// The `if` at `keyword`, and each `else if` that follows.
std::vector<Branch> chain_at(const Tokens& tokens, std::size_t keyword) {
  std::vector<Branch> chain;
  for (std::size_t i = keyword;; i = chain.back().end + 1) {
    const Range condition{i + 1, tokens.after(i + 1)};
    const Range body = statement_at(tokens, condition.end);
    if (body.empty() || !is_pure(tokens, condition)) return chain;
    chain.push_back({condition, body.end});
    if (!tokens.spell(body.end, {"else", "if"})) return chain;
  }
}

/// Bit i of `tests` holds the condition of branch i. If `is_certain`, one of the conditions holds.
void write_tree(Editor& editor, std::span<const Branch> chain, std::size_t first,
                const std::string& tests, bool is_certain) {
  const Range condition = chain.front().condition;
  if (chain.size() == 1) {
    editor.replace({condition.first - 1, condition.end},
                   is_certain ? "" : fmt::format("if ({}[{}])", tests, first));
    return;
  }
  const std::size_t half = chain.size() / 2;
  editor.wrap({condition.first - 1, chain[half - 1].end},
              fmt::format("if (|{}[{} +: {}]) begin", tests, first, half), "end");
  write_tree(editor, chain.first(half), first, tests, true);
  write_tree(editor, chain.subspan(half), first + half, tests, is_certain);
}

}  // namespace

void turn_cases_into_memories(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  for (const Range procedure : editor.procedures) {
    if (!tokens[procedure.first].starts_always_block() || tokens[procedure.first].macro != 0)
      continue;
    for (std::size_t i = procedure.first; i < procedure.end; ++i) {
      if (!tokens[i].starts_case()) continue;
      CaseTable table(editor, i);
      if (table.read() && !editor.has_conditionals(procedure)) table.rewrite(procedure);
    }
  }
}

void balance_if_chains(Editor& editor) {
  constexpr std::size_t kShortest = 16;
  constexpr std::size_t kKept = 3;  // The first branches may be a block's asynchronous resets.
  const Tokens& tokens = editor.tokens;
  for (const Range procedure : editor.procedures) {
    if (tokens[procedure.first].text == "initial" || tokens[procedure.first].macro != 0 ||
        editor.has_conditionals(procedure))
      continue;
    for (std::size_t i = procedure.first; i < procedure.end; ++i) {
      if (tokens[i].text != "if" || tokens[i - 1].text == "else" || tokens[i - 1].is_qualifier())
        continue;
      const std::vector<Branch> whole = chain_at(tokens, i);
      if (whole.size() < kShortest) continue;
      const auto chain = std::span(whole).subspan(kKept);
      const Range rest = statement_at(tokens, chain.front().condition.first - 1);
      if (rest.empty()) continue;
      const std::string tests = editor.fresh_name();
      std::vector<std::string> conditions;
      for (auto each = chain.rbegin(); each != chain.rend(); ++each)
        conditions.push_back("!(!" + editor.copy(each->condition) + ')');
      editor.wrap(rest,
                  fmt::format("begin automatic logic [{}:0] {} = {{{}}};", chain.size() - 1, tests,
                              fmt::join(conditions, ", ")),
                  "end");
      write_tree(editor, chain, 0, tests, false);
    }
  }
}

}  // namespace gamechip::hdl::verilog
