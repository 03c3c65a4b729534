#include "games/checkers/pdn_lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/checkers/referee.hpp"
#include "games/commentary.hpp"
#include "support/text.hpp"

namespace gamechip::checkers {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBlanks = " \t";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// find_first_not_of calls memchr for every character, which shows in the time of `replay`.
constexpr std::string_view without_leading(std::string_view characters, std::string_view text) {
  while (!text.empty() && std::ranges::count(characters, text.front()) != 0) text.remove_prefix(1);
  return text;
}

std::size_t leading_digits(std::string_view text) {
  return std::ranges::find_if_not(text, is_digit) - text.begin();
}

/// The length of the numbers joined by signs with which the text starts: "11", "11-15", "15 x 24".
std::size_t chain_length(std::string_view text) {
  std::string_view rest = text.substr(leading_digits(text));
  while (rest.size() < text.size()) {
    const std::string_view sign = without_leading(kBlanks, rest);
    const std::size_t length = sign_length(sign);
    const std::string_view square = without_leading(kBlanks, sign.substr(length));
    if (length == 0 || leading_digits(square) == 0) break;
    rest = square.substr(leading_digits(square));
  }
  return text.size() - rest.size();
}

/// Unlike a year or a date, which also join numbers with dashes.
bool starts_with_move(std::string_view text) {
  const std::string_view chain = text.substr(0, chain_length(text));
  for (std::size_t i = 0; i < chain.size(); ++i) {
    if (leading_digits(chain.substr(i)) > 2) return false;
  }
  return chain.size() > leading_digits(text);
}

bool starts_with_numbered_move(std::string_view text) {
  const std::size_t digits = leading_digits(text);
  return digits > 0 && starts_with_move(without_leading(" \t.)", text.substr(digits)));
}

/// The length of `[Name` at the start of a tag, or 0 if there is none.
std::size_t tag_head_length(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const std::string_view name = without_leading(kBlanks, text.substr(1));
  if (name.empty() || !is_letter(name.front())) return 0;
  const auto in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return std::ranges::find_if_not(name, in_name) - text.begin();
}

constexpr std::array<std::string_view, 4> kQuotes{"\"", "“", "”", "'"};

bool starts_with_tag(std::string_view text) {
  const std::size_t head = tag_head_length(text);
  if (head == 0) return false;
  const std::string_view value = without_leading(kBlanks, text.substr(head));
  if (std::ranges::any_of(kQuotes, [&](auto mark) { return value.starts_with(mark); })) return true;
  // Without quotes, only a well-known name tells a tag from a remark in brackets.
  constexpr std::array<std::string_view, 9> kUsual{"event", "site",   "date", "round",   "black",
                                                   "white", "result", "fen",  "gametype"};
  return std::ranges::count(kUsual, to_lower(trim(text.substr(1, head - 1)))) != 0;
}

/// Where the `]` of a tag is: the first that follows a closing quote, or failing that the first.
std::size_t tag_end(std::string_view value) {
  for (std::size_t at = 1; at < value.size(); ++at) {
    if (value[at] == '\\') {
      ++at;
    } else if (value[at] == '"') {
      const std::size_t next = value.find_first_not_of(kBlanks, at + 1);
      if (next != kNowhere && value[next] == ']') return next;
    } else if (value[at] == ']' && value.front() != '"') {
      return at;
    }
  }
  return std::min(value.find(']'), value.size());
}

std::string unquoted(std::string_view value) {
  for (const std::string_view mark : kQuotes) {
    if (!value.starts_with(mark)) continue;
    value.remove_prefix(mark.size());
    const std::string_view closing = mark == "“" ? "”" : mark;
    if (value.ends_with(closing)) value.remove_suffix(closing.size());
    break;
  }
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i, 2) == "\\\"" || value.substr(i, 2) == "\\\\") ++i;
    text += value[i];
  }
  return std::string(trim(text));
}

/// Where a game starts in the line, if one does.
std::size_t game_start(std::string_view line) {
  if (starts_with_tag(line) || line.starts_with("/FEN") || starts_with_numbered_move(line))
    return 0;
  if (starts_with_move(line)) {
    // But not a stray result, or a title such as "11-15 openings".
    const std::size_t length = chain_length(line);
    const std::string_view rest = without_leading(kBlanks, line.substr(length));
    const bool prose = !rest.empty() && is_letter(rest.front());
    return prose || parse_pdn_result(line.substr(0, length)) ? kNowhere : 0;
  }
  // After a heading, as in "Game 3: 1. 11-15".
  const std::size_t colon = line.find(": 1.");
  const bool headed = colon != kNowhere && starts_with_numbered_move(line.substr(colon + 2));
  return headed ? colon + 2 : kNowhere;
}

/// Whether a loose word is too like a move to be passed over: "l1-15", "c3-d4", "e4".
bool resembles_move(std::string_view word) {
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (word[i] == '-' || word[i] == 'x' || word[i] == 'X') {
      if (is_digit(word[i - 1]) && i <= 2 && word.size() - i <= 3) return true;
      if (i + 1 < word.size() && is_digit(word[i + 1]) && i <= 2) return true;
    }
  }
  return word.size() >= 2 && word[0] >= 'a' && word[0] <= 'h' && word[1] >= '1' && word[1] <= '8';
}

}  // namespace

std::optional<Result> parse_pdn_result(std::string_view text) {
  using enum Result;
  constexpr std::array<std::pair<std::string_view, Result>, 22> kSpellings{{
      {"1-0", kFirst},        {"2-0", kFirst},       {"blackwins", kFirst}, {"blackwin", kFirst},
      {"redwins", kFirst},    {"redwin", kFirst},    {"0-1", kSecond},      {"0-2", kSecond},
      {"whitewins", kSecond}, {"whitewin", kSecond}, {"1/2-1/2", kDraw},    {"1-1", kDraw},
      {"½-½", kDraw},         {"0.5-0.5", kDraw},    {"0,5-0,5", kDraw},    {"1/2", kDraw},
      {"½", kDraw},           {"=", kDraw},          {"draw", kDraw},       {"drawn", kDraw},
      {"0-0", kUnfinished},   {"*", kUnfinished},
  }};
  std::string plain;
  while (!text.empty()) {
    const std::size_t dash = text[0] == 'x' || text[0] == 'X' ? 0 : sign_length(text);
    if (text[0] != ' ') plain += dash != 0 ? '-' : text[0];
    text.remove_prefix(std::max<std::size_t>(dash, 1));
  }
  plain = to_lower(plain);
  for (const auto& [spelling, result] : kSpellings) {
    if (plain == spelling) return result;
  }
  return std::nullopt;
}

bool starts_pdn_game(std::string_view line) { return game_start(trim(line)) != kNowhere; }

PdnToken PdnLexer::next() {
  while (skip_filler()) {
    const std::size_t line = lines_.line_number();
    std::optional<PdnToken> token = scan();
    first_on_line_ = false;
    if (!token) continue;
    token->line = line;
    token->after_blank_line = std::exchange(passed_blank_line_, false);
    return *std::move(token);
  }
  return {};
}

void PdnLexer::skip_to_game() {
  while (skip_filler()) {
    if (rest_.front() == '{') {
      scan_comment();
    } else if (const std::size_t start = game_start(rest_); start != kNowhere) {
      take(start);
      return;
    } else {
      // A comment may open in a title and run on over lines that look like moves.
      take(rest_.find('{'));
    }
    begin_game();
  }
}

bool PdnLexer::next_line() {
  rest_ = {};
  const auto line = lines_.next();
  if (!line) return false;
  line_ = *line;
  rest_ = trim(line_);
  first_on_line_ = true;
  passed_blank_line_ = passed_blank_line_ || rest_.empty();
  return true;
}

/// Passes over spaces, line comments and punctuation that means nothing. False at the end.
bool PdnLexer::skip_filler() {
  for (;;) {
    rest_ = without_leading(" \t,.;\f\v\x1A", rest_);
    const bool remark = rest_.starts_with('%') || (first_on_line_ && rest_.starts_with('#'));
    if (!rest_.empty() && !remark) return true;
    if (!next_line()) return false;
  }
}

std::string_view PdnLexer::take(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  game_bytes_ += taken.size();
  if (game_bytes_ > max_game_bytes_) {
    throw InputError("{}: the game is longer than the limit of {} MiB",
                     place_in_file(lines_.name(), lines_.line_number()), max_game_bytes_ >> 20);
  }
  return taken;
}

std::string_view PdnLexer::take_while(std::string_view characters) {
  return take(rest_.size() - without_leading(characters, rest_).size());
}

std::string_view PdnLexer::take_word() { return take(rest_.find_first_of(" \t{()[", 1)); }

std::optional<PdnToken> PdnLexer::scan() {
  if (is_digit(rest_.front())) return scan_number();
  if (starts_with_tag(rest_)) return scan_tag();
  if (rest_.starts_with("/FEN")) return scan_setup();
  switch (rest_.front()) {
    case '{': return scan_comment();
    case ')': take(1); return PdnToken{Kind::kClose};
    case '*': {
      // Joined to a move, a star says that nothing else would do.
      const bool joined = !first_on_line_ && is_digit(line_[rest_.data() - line_.data() - 1]);
      take(1);
      return joined ? PdnToken{Kind::kGlyph, "7"} : PdnToken{Kind::kResult, "*"};
    }
    case '(': take(1); return PdnToken{Kind::kOpen};
    case '$': take(1); return PdnToken{Kind::kGlyph, std::string(take_while(kDigits))};
    case '!':
    case '?': return PdnToken{Kind::kMark, std::string(take_while("!?"))};
    default: return scan_word();
  }
}

std::optional<PdnToken> PdnLexer::scan_number() {
  for (const std::string_view half : {"1/2", "0.5-", "0,5-"}) {
    if (rest_.starts_with(half)) return scan_word();
  }
  const std::size_t digits = leading_digits(rest_);
  const std::string_view after = rest_.substr(digits);
  if (chain_length(rest_) > digits || (!after.empty() && sign_length(after) == after.size())) {
    return scan_move();
  }
  if (!after.empty() && std::string_view(" \t.,{()").find(after.front()) == kNowhere &&
      !after.starts_with("…")) {
    return scan_word();
  }

  // A move number. Only a 1 matters, which starts a game that has no tags.
  const bool one = take(digits) == "1" && first_on_line_;
  const std::string_view dots = take_while(" \t.");
  if (rest_.starts_with("…")) {
    take(std::string_view("…").size());
  } else if (one && std::ranges::count(dots, '.') == 1) {
    return PdnToken{Kind::kFirstMove};
  }
  return std::nullopt;
}

PdnToken PdnLexer::scan_move() {
  std::string text(take(chain_length(rest_)));
  // Text that was wrapped may break a move after its sign.
  while (!rest_.empty() && sign_length(rest_) == rest_.size()) {
    text += take(rest_.size());
    if (next_line()) text += take(chain_length(rest_));
  }
  // No move ends on square 0, and no capture leads from 1 back to 1.
  const bool may_be_result = text.front() <= '2' && text.back() <= '2' && leading_digits(text) == 1;
  return {may_be_result && parse_pdn_result(text) ? Kind::kResult : Kind::kMove, std::move(text)};
}

PdnToken PdnLexer::scan_word() {
  std::string_view word = take_word();
  const std::string_view bare = word.substr(0, word.find_last_not_of(".,;") + 1);
  // "Draw" and "=" may as well be a remark as the end.
  if ((word.find_first_of(kDigits) == 0 || word.starts_with("½")) && parse_pdn_result(bare)) {
    return {Kind::kResult, std::string(bare)};
  }
  return {resembles_move(bare) ? Kind::kMove : Kind::kComment, std::string(word)};
}

PdnToken PdnLexer::scan_tag() {
  PdnToken tag{.kind = Kind::kTag,
               .name = std::string(trim(take(tag_head_length(rest_)).substr(1)))};
  take_while(kBlanks);
  tag.text = unquoted(trim(take(tag_end(rest_))));
  take(1);
  return tag;
}

PdnToken PdnLexer::scan_setup() {
  take(std::string_view("/FEN").size());
  PdnToken setup{Kind::kSetup, unquoted(trim(take(rest_.find('/'))))};
  take(1);
  return setup;
}

PdnToken PdnLexer::scan_comment() {
  const std::size_t first_line = lines_.line_number();
  PdnToken comment{Kind::kComment};
  take(1);
  bool known_to_close = false;
  while (rest_.find('}') == kNowhere) {
    append_words(comment.text, trim(take(rest_.size())));
    // A forgotten brace must not swallow the games that follow.
    bool abandoned = !next_line();
    if (!abandoned && !known_to_close && starts_with_tag(rest_)) {
      known_to_close = comment_closes_later();
      abandoned = !known_to_close;
    }
    if (abandoned) {
      return {Kind::kError, fmt::format("the comment on line {} is never closed", first_line)};
    }
  }
  append_words(comment.text, trim(take(rest_.find('}'))));
  take(1);
  return comment;
}

/// Whether the next brace, within a page or two, is a closing one.
bool PdnLexer::comment_closes_later() {
  constexpr std::size_t kMostLines = 100;
  std::optional<std::string_view> line = rest_;
  for (std::size_t ahead = 0; line && ahead < kMostLines; line = lines_.peek(ahead++)) {
    if (const std::size_t at = line->find_first_of("{}"); at != kNowhere) return (*line)[at] == '}';
  }
  return false;
}

}  // namespace gamechip::checkers
