#include "games/checkers/pdn/lexer.hpp"

#include <algorithm>
#include <utility>

#include "games/checkers/pdn/text.hpp"
#include "games/checkers/referee.hpp"
#include "games/commentary.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {

using namespace pdn_text;  // NOLINT(google-build-using-namespace): it is this file's vocabulary.

namespace {

/// The length of the "1/2-1/2", "0.5 - 0.5" or ".5-.5" with which the text starts, or 0.
std::size_t halves_length(std::string_view text) {
  for (const std::string_view half : {"1/2", "½", "0.5", "0,5", ".5"}) {
    if (!text.starts_with(half)) continue;
    const std::string_view sign = without_leading(kBlanks, text.substr(half.size()));
    const std::string_view other = without_leading(kBlanks, sign.substr(sign_length(sign)));
    if (sign_length(sign) > 0 && other.starts_with(half)) {
      return text.size() - other.size() + half.size();
    }
    const bool alone = parse_result(half) && leading_digits(text.substr(half.size())) == 0;
    return alone ? half.size() : 0;
  }
  return 0;
}

/// A word of prose ends where a number or a move is glued to it by punctuation: "a,4-8",
/// "best3.4-8".
std::size_t word_length(std::string_view text) {
  constexpr std::string_view kEnds = " \t{()[";
  std::size_t at = 1;
  for (; at < text.size() && kEnds.find(text[at]) == kNowhere; ++at) {
    const char before = text[at - 1];
    if (!is_digit(text[at]) || is_digit(before)) continue;
    const std::string_view rest = text.substr(at);
    const bool numbered = is_letter(before) && rest.substr(leading_digits(rest)).starts_with('.') &&
                          starts_with_numbered_move(rest);
    if (before == ',' || before == ';' || numbered || (before == '.' && starts_with_move(rest)))
      break;
  }
  return at;
}

}  // namespace

bool starts_pdn_game(std::string_view line) { return game_start(trim(line)) != kNowhere; }

PdnToken PdnLexer::next() {
  while (skip_filler()) {
    const std::size_t line = lines_.line_number();
    std::optional<PdnToken> token = first_on_line_ ? scan_title() : std::nullopt;
    const bool is_title = token.has_value();
    if (!is_title) token = scan();
    first_on_line_ = false;
    after_word_ = token && token->kind == Kind::kWord;
    if (!token) continue;
    if (token->kind != Kind::kFirstMove) move_number_.clear();
    if (token->kind == Kind::kTag || place_ == Place::kBetweenGames) place_ = Place::kTags;
    if (token->kind == Kind::kMove) place_ = Place::kMoves;
    token->line = line;
    token->after_blank_line = passed_blank_line_;
    // A title may have several lines.
    passed_blank_line_ = passed_blank_line_ && is_title;
    return *std::move(token);
  }
  return {};
}

std::optional<PdnToken> PdnLexer::closing_comment() {
  rest_ = without_leading(kBlanks, rest_);
  if (!rest_.starts_with('{') || rest_.find('}') == kNowhere) return std::nullopt;
  return scan_comment();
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
    rest_ = without_leading(" \t,;\f\v\x1A", rest_);
    if (rest_.starts_with('.') && halves_length(rest_) == 0) {
      rest_.remove_prefix(1);
      continue;
    }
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

std::optional<PdnToken> PdnLexer::scan() {
  if (const std::size_t length = halves_length(rest_)) return result_or_word(take(length));
  if (is_digit(rest_.front())) return scan_number();
  if (starts_with_tag(rest_)) return scan_tag();
  if (rest_.starts_with("/FEN")) return scan_setup();
  switch (rest_.front()) {
    case '{': return scan_comment();
    case ')': take(1); return PdnToken{Kind::kClose};
    case '*': {
      // Joined to a move, a star says that nothing else would do.
      const std::string_view before(line_.data(), rest_.data());
      const bool joined = !before.empty() && is_digit(before.back());
      take(1);
      return joined ? PdnToken{Kind::kGlyph, "7"} : PdnToken{Kind::kResult, "*"};
    }
    case '[': {
      // Not a tag, so a remark if it closes on this line.
      const std::size_t end = rest_.find_first_of("[]", 1);
      if (end == kNowhere || rest_[end] != ']') return scan_word();
      return PdnToken{Kind::kWord, std::string(take(end + 1))};
    }
    case '(': take(1); return PdnToken{Kind::kOpen};
    case '$': take(1); return PdnToken{Kind::kGlyph, std::string(take_while(kDigits))};
    case '!':
    case '?': return PdnToken{Kind::kMark, std::string(take_while("!?"))};
    default: return scan_word();
  }
}

std::optional<PdnToken> PdnLexer::scan_number() {
  const std::size_t digits = leading_digits(rest_);
  const std::string_view after = rest_.substr(digits);
  if ((after_word_ || first_on_line_) && starts_with_year(rest_) &&
      !starts_with_signless_move(rest_)) {
    return scan_word();
  }
  if (chain_length(rest_) > digits || (!after.empty() && sign_length(after) == after.size())) {
    return scan_move();
  }
  if (!after.empty() && std::string_view(" \t.,;{()!?*").find(after.front()) == kNowhere &&
      !after.starts_with("…")) {
    return scan_word();
  }
  if (!at_move_number()) {
    const bool counts = digits <= 2 && starts_in_lower_case(without_leading(kBlanks, after));
    const bool prose = (after_word_ || counts) && !starts_with_signless_move(rest_);
    return PdnToken{prose ? Kind::kWord : Kind::kNumber, std::string(take(digits))};
  }

  // Only a 1 matters, which starts a game that has no tags.
  move_number_ = take(digits);
  const std::string_view dots = take_while(" \t.");
  if (rest_.starts_with("…")) {
    take(std::string_view("…").size());
  } else if (move_number_ == "1" && first_on_line_ && std::ranges::count(dots, '.') == 1) {
    return PdnToken{Kind::kFirstMove};
  }
  return std::nullopt;
}

/// Any other number may be a square of a move that has lost its sign.
bool PdnLexer::at_move_number() {
  const std::string_view number = rest_.substr(0, leading_digits(rest_));
  if (number.size() > 3 || (!move_number_.empty() && number != move_number_)) return false;
  std::string_view after = without_leading(kBlanks, rest_.substr(number.size()));
  const bool dotted = after.starts_with('.') || after.starts_with("…");
  if (dotted && number.size() <= 2) return true;
  after = without_leading(" \t.,)", after);
  if (after.empty()) after = trim(lines_.peek(0).value_or(""));
  return starts_with_move(after) || (dotted && !starts_with_signless_move(number));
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
  if (may_be_result && parse_result(text)) return result_or_word(text);
  return {Kind::kMove, std::move(text)};
}

/// A score in the middle of a sentence, as in "he led 2-0 here", must not cut off the moves after
/// it.
PdnToken PdnLexer::result_or_word(std::string_view score) const {
  const std::string_view after = without_leading(" \t,", rest_);
  const bool in_sentence = after_word_ && starts_in_lower_case(after);
  return {in_sentence ? Kind::kWord : Kind::kResult, std::string(score)};
}

PdnToken PdnLexer::scan_word() {
  const std::string_view word = take(word_length(rest_));
  const std::string_view bare = word.substr(0, word.find_last_not_of(".,;") + 1);
  return {resembles_move(bare) ? Kind::kMove : Kind::kWord, std::string(word)};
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
  if (first_on_line_ && starts_with_record(rest_)) {
    take(rest_.size());
    return {Kind::kError, fmt::format("line {} is a JSON record, which needs a file apart from PDN",
                                      lines_.line_number())};
  }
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
