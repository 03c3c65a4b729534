#include "hdl/verilog/editor.hpp"

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// In edited text, this and a number end a line, and give the old number of the next. A user's
/// text has no such byte, because it is not UTF-8.
constexpr char kLineMark = '\xFF';

std::string resume_at(int line) { return fmt::format("{}{}\n", kLineMark, line); }

const char* end_of(const Token& token) { return token.text.data() + token.text.size(); }

}  // namespace

std::size_t Syntax::token_at(int line, int column) const {
  const auto first = std::ranges::lower_bound(tokens.all(), line, {}, &Token::line);
  if (first == tokens.all().end()) return tokens.size();
  const std::size_t offset = first->text.data() - source.verilog.data();
  const std::size_t line_start = source.verilog.rfind('\n', offset) + 1;
  return std::partition_point(first, tokens.all().end(),
                              [&](const Token& token) {
                                return token.line == line &&
                                       token.text.data() - &source.verilog[line_start] + 1 < column;
                              }) -
         tokens.all().begin();
}

std::string_view Syntax::gap_before(std::size_t token) const {
  if (token == 0 || token >= tokens.size()) return {};
  return {end_of(tokens[token - 1]), tokens[token].text.data()};
}

bool Syntax::follows_translate_comment(std::size_t token, std::string_view ending) const {
  const std::string_view gap = gap_before(token);
  const std::size_t at = gap.rfind(ending);
  return at != std::string_view::npos &&
         (gap.substr(0, at).ends_with("translate") || gap.substr(0, at).ends_with("synthesis"));
}

bool Syntax::has_conditionals(Range range) const {
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].is_conditional_directive() ||
        (i > range.first && follows_translate_comment(i, "_off")))
      return true;
  }
  return false;
}

std::multimap<std::string_view, Range> Syntax::routines() const {
  std::multimap<std::string_view, Range> found;
  for (const Range procedure : procedures) {
    if (tokens[procedure.first].starts_subroutine())
      found.emplace(tokens[routine_name(tokens, procedure.first)].text, procedure);
  }
  return found;
}

std::string Syntax::text(Range range) const {
  std::string text;
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (i > range.first && !gap_before(i).empty()) text += ' ';
    text += tokens[i].text;
  }
  return !range.empty() && tokens[range.end - 1].text.starts_with('\\') ? text + ' ' : text;
}

void Editor::afford(std::string_view text) {
  added_bytes_ += text.size();
  if (source.verilog.size() + added_bytes_ > 4 * source.limits.text_bytes)
    throw text_too_long({}, source.limits);
}

void Editor::replace(std::size_t token, std::string text) {
  afford(text);
  edits_[token].text = std::move(text);
}

void Editor::replace(Range range, std::string text) {
  for (std::size_t i = range.first + 1; i < range.end; ++i) replace(i, "");
  if (!range.empty()) replace(range.first, std::move(text));
}

void Editor::insert_before(std::size_t token, std::string_view text) {
  afford(text);
  edits_[token].before += fmt::format(" {} ", text);
}

void Editor::insert_after(std::size_t token, std::string_view text) {
  afford(text);
  edits_[token].after.insert(0, fmt::format(" {} ", text));
}

void Editor::wrap(Range range, std::string_view opening, std::string_view closing) {
  insert_before(range.first, opening);
  insert_after(range.end - 1, closing);
}

void Editor::declare_before(Range procedure, std::string_view items) {
  // The procedure may be all that a generate `if`, `for` or `case` holds.
  if (tokens[procedure.first - 1].is_any_of({")", "else", ":"}) &&
      tokens[procedure.first - 2].text != "*" && enclosed_.insert(procedure.first).second)
    wrap(procedure, "begin", "end");
  insert_before(procedure.first, items);
}

std::string Editor::add_data(std::string text) {
  std::string name = fmt::format("table{}", source.data.size() + data_.size());
  data_[name].text = std::move(text);
  return name;
}

void Editor::warn(const Place& place, std::string kind, std::string message, std::string fix) {
  Problem warning{std::move(kind), place, std::move(message), std::move(fix),
                  Problem::Severity::kWarning};
  constexpr std::size_t kMostWarnings = 100;
  if (warnings_.size() < kMostWarnings && std::ranges::count(warnings_, warning) == 0)
    warnings_.push_back(std::move(warning));
}

std::string Editor::copy(Range range, std::map<std::size_t, std::string> replacements) {
  std::map<std::string_view, std::string> labels;
  std::size_t end_of_case = 0;  // Inside a `case`, `name:` is an item.
  for (std::size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].starts_case()) end_of_case = std::max(end_of_case, i + tokens[i].block_extent);
    if (tokens.spell(i, {"begin", ":"})) labels.emplace(tokens[i + 2].text, fresh_name());
    if (i >= end_of_case && tokens[i].is_name() && tokens[i + 1].text == ":" &&
        tokens[i + 2].is_any_of({"begin", "assert", "assume", "cover"}))
      labels.emplace(tokens[i].text, fresh_name());
  }
  const bool is_in_macro = tokens[range.first].macro != 0;
  std::string text = is_in_macro ? "" : resume_at(tokens[range.first].line);
  for (std::size_t i = range.first; i < range.end; ++i) {
    const auto label = labels.find(tokens[i].text);
    if (label != labels.end()) replacements.emplace(i, label->second);
    const std::string_view gap = i == range.first ? "" : gap_before(i);
    text += is_in_macro && !gap.empty() ? " " : gap;
    text += replacements.contains(i) ? replacements[i] : tokens[i].text;
  }
  return text;
}

std::string Editor::fresh_name() {
  // Every edit that makes a name adds tokens, so the first number is new in each round.
  return fmt::format("gamechip${}_{}", tokens.size(), names_made_++);
}

Translation Editor::finish() const {
  std::string marked;
  const char* copied = source.verilog.data();
  for (const auto& [index, edit] : edits_) {
    if (index >= tokens.size()) break;
    const Token& token = tokens[index];
    marked.append(copied, token.text.data());
    for (const std::string& piece :
         {edit.before, edit.text.value_or(std::string(token.text)), edit.after}) {
      marked += piece;
      if (piece.find(kLineMark) != std::string::npos) marked += resume_at(token.line);
    }
    copied = end_of(token);
  }
  marked.append(source.verilog, copied - source.verilog.data());

  Translation result{.names = source.names,
                     .problems = source.problems,
                     .data = source.data,
                     .limits = source.limits};
  result.data.insert(data_.begin(), data_.end());
  result.problems.insert(result.problems.end(), warnings_.begin(), warnings_.end());
  int line = 1;
  for (std::string_view rest = marked; !rest.empty();) {
    const std::string_view whole = rest.substr(0, rest.find('\n'));
    const std::size_t mark = whole.find(kLineMark);
    result.verilog.append(whole.substr(0, mark)).push_back('\n');
    result.origins.push_back(source.place_of(line));
    line = mark == std::string_view::npos
               ? line + 1
               : static_cast<int>(parse_unsigned(whole.substr(mark + 1)).value_or(0));
    rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
  }
  return result;
}

void apply_in_turn(Translation& source, std::initializer_list<void (*)(Editor&)> steps) {
  std::optional<Editor> editor;
  for (const auto step : steps) {
    if (!editor) editor.emplace(source);
    step(*editor);
    if (!editor->has_changes() && !editor->has_warnings()) continue;
    source = editor->finish();
    editor.reset();
  }
}

}  // namespace gamechip::hdl::verilog
