// How PdnLexer tells the titles between games from their moves. Only the layout decides, never the
// meaning of the words. A line that could be either is an error, so that no move is lost.

#include <algorithm>

#include "games/checkers/pdn/lexer.hpp"
#include "games/checkers/pdn/text.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {

using namespace pdn_text;  // NOLINT(google-build-using-namespace): it is this file's vocabulary.

void PdnLexer::skip_to_game() {
  place_ = Place::kBetweenGames;
  move_number_.clear();
  while (skip_filler()) {
    if (first_on_line_ && starts_with_record(rest_)) return;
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

PdnLexer::Below PdnLexer::below_title() {
  constexpr std::size_t kMostLines = 20;
  for (std::size_t ahead = 0; ahead < kMostLines; ++ahead) {
    const auto peeked = lines_.peek(ahead);
    const std::string_view line = trim(peeked.value_or(""));
    if (!peeked || starts_with_tag(line)) return Below::kTagOrEnd;
    if (line.starts_with("1.") && !line.starts_with("1..") && game_start(line) == 0)
      return Below::kFirstMove;
    const bool ruler = std::ranges::none_of(line, [](char c) { return is_digit(c) || c == '{'; });
    if (!ruler && !may_be_title(line)) break;
  }
  return Below::kMoreOfGame;
}

std::optional<PdnToken> PdnLexer::scan_title() {
  const bool apart =
      place_ == Place::kBetweenGames || (place_ == Place::kMoves && passed_blank_line_);
  const bool goes_on =
      rest_.front() == '(' || !move_number_.empty() || (starts_with_move(rest_) && !apart);
  if (goes_on || !may_be_title(rest_)) return std::nullopt;
  const Below below = below_title();
  if (below == Below::kMoreOfGame) return std::nullopt;

  const bool has_moves = count_moves(rest_) > 0;
  const bool above_first_move = place_ == Place::kTags && below == Below::kFirstMove;
  if (!starts_in_lower_case(rest_) && (above_first_move || (apart && !has_moves)))
    return PdnToken{Kind::kComment, std::string(take(rest_.size()))};
  if (!has_moves) return std::nullopt;
  return PdnToken{
      Kind::kError,
      fmt::format("line {} ({}) may be moves or a title; number the moves, or put it in braces",
                  lines_.line_number(), quote(take(rest_.size())))};
}

}  // namespace gamechip::checkers
