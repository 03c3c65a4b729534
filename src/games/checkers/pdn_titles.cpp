// How PdnLexer tells the titles between games from their moves.

#include <algorithm>
#include <array>

#include "games/checkers/pdn_lexer.hpp"
#include "games/checkers/pdn_text.hpp"
#include "support/text.hpp"

namespace gamechip::checkers {

using namespace pdn_text;  // NOLINT(google-build-using-namespace): it is this file's vocabulary.

namespace {

/// Empty if the line has none.
std::string_view first_move_in(std::string_view line) {
  while (!line.empty() && !starts_with_move(line)) {
    line.remove_prefix(std::max<std::size_t>(chain_length(line), 1));
  }
  return line.substr(0, chain_length(line));
}

bool names_opening(std::string_view line) { return starts_with_opening(first_move_in(line)); }

/// Whether the words make it a name: "The 9-13 opening", "Game 3, 10-14", "9-13: the Edinburgh".
bool is_worded_as_title(std::string_view line) {
  constexpr std::array kNouns{"opening", "defence", "defense", "gambit", "ballot", "variation"};
  const std::string lower = to_lower(line);
  const auto says = [&](std::string_view noun) { return lower.find(noun) != kNowhere; };
  if (std::ranges::any_of(kNouns, says) || lower.starts_with("game ")) return true;
  constexpr std::string_view kArticle = " the ";
  const std::size_t article = lower.rfind(kArticle);
  if (article == kNowhere) return false;
  const std::string_view name = line.substr(article + kArticle.size());
  return !name.empty() && is_letter(name[0]) && !starts_in_lower_case(name);
}

/// "The 22-18 defence" may, but "Then 22-18" and "9-13 at last" read like the end of a game.
bool may_head_game(std::string_view line) {
  if (starts_with_move(line)) {
    return !starts_in_lower_case(without_leading(kBlanks, line.substr(chain_length(line))));
  }
  return count_moves(line) == 0 || names_opening(line) || is_letter(line.back());
}

/// "9-13 22-18 adjourned" and "9-13 then 22-18", unlike "9-13 22-18 Edinburgh".
bool reads_as_short_game(std::string_view line) {
  if (!starts_with_move(line) || count_moves(line) < 2 || is_worded_as_title(line)) return false;
  const auto both_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
  return starts_in_lower_case({std::ranges::adjacent_find(line, both_letters), line.end()});
}

}  // namespace

std::size_t PdnLexer::game_start_here() {
  const std::size_t start = game_start(rest_);
  if (!may_be_title(rest_) || (start == kNowhere && !starts_with_move(rest_))) return start;
  const BelowTitle below = below_title();
  if (reads_as_short_game(rest_) || (below.end && starts_with_opening(rest_))) return 0;
  return below.game ? kNowhere : start;
}

void PdnLexer::skip_to_game() {
  among_moves_ = false;
  move_number_.clear();
  while (skip_filler()) {
    if (first_on_line_ && starts_with_record(rest_)) return;
    if (rest_.front() == '{') {
      scan_comment();
    } else if (const std::size_t start = game_start_here(); start != kNowhere) {
      take(start);
      return;
    } else {
      // A comment may open in a title and run on over lines that look like moves.
      take(rest_.find('{'));
    }
    begin_game();
  }
}

PdnLexer::BelowTitle PdnLexer::below_title() {
  constexpr std::size_t kMostLines = 20;
  BelowTitle below;
  for (std::size_t ahead = 0; ahead < kMostLines; ++ahead) {
    const auto peeked = lines_.peek(ahead);
    if (!peeked) return {.end = true, .gap = true};
    const std::string_view line = trim(*peeked);
    below.first_move = line.starts_with("1.") && !line.starts_with("1..") && game_start(line) == 0;
    below.game = below.first_move || starts_with_tag(line);
    below.gap = below.gap || line.empty();
    const bool ruler = std::ranges::none_of(line, [](char c) { return is_digit(c) || c == '{'; });
    const bool runs_on = starts_in_lower_case(line) && count_moves(line) > 0;
    if (below.game || runs_on || !(ruler || may_be_title(line))) break;
  }
  return below;
}

/// However it is laid out, a line with a move is no title unless it says so, or unless the move
/// cannot go on with this game and belongs to a date or to the opening of the next.
PdnLexer::Title PdnLexer::judge_title(const GoesOn& goes_on) {
  const Title title = judge_title_by_layout();
  const bool after_game = title == Title::kOfNextGame || (title == Title::kRemark && among_moves_);
  if (!after_game || !goes_on || is_worded_as_title(rest_)) return title;
  const std::string_view move = first_move_in(rest_);
  if (move.empty()) return title;
  const bool explained = has_year(rest_) || (starts_with_opening(move) && below_title().game);
  return explained && !goes_on(move) ? title : Title::kInDoubt;
}

/// Only a line between one game's moves and the next game can be a title. If it also has something
/// like a move, the blank lines around it must show where it belongs.
PdnLexer::Title PdnLexer::judge_title_by_layout() {
  if (starts_in_lower_case(rest_) || rest_.front() == '(' || !move_number_.empty())
    return Title::kNo;
  if (starts_with_move(rest_) &&
      !(passed_blank_line_ && among_moves_ && starts_with_opening(rest_)))
    return Title::kNo;
  if (!may_be_title(rest_)) return Title::kNo;
  const BelowTitle below = below_title();
  if (!below.game && !below.end) return Title::kNo;

  if (!among_moves_ && below.first_move) return Title::kRemark;
  if (passed_blank_line_ && !below.gap && may_head_game(rest_)) return Title::kOfNextGame;
  if (!among_moves_) return Title::kNo;
  const bool has_moves = count_moves(rest_) > 0;
  const bool apart = passed_blank_line_ && !starts_with_move(rest_);
  if (apart && (!has_moves || names_opening(rest_))) return Title::kRemark;
  return has_moves ? Title::kInDoubt : Title::kNo;
}

PdnToken PdnLexer::scan_title(Title title) {
  const std::string_view words = take(rest_.size());
  if (title == Title::kRemark) return {Kind::kComment, std::string(words)};
  return {Kind::kError,
          fmt::format("line {} ({}) may be moves or a title; number the moves, or put it in braces",
                      lines_.line_number(), quote(words))};
}

}  // namespace gamechip::checkers
