#include "games/checkers/mistakes.hpp"

#include <algorithm>
#include <optional>

#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

/// Once a side is two men ahead or behind, a man more or less changes nothing.
Score capped(Score score) { return std::clamp(score, -2 * kMan, 2 * kMan); }

std::string describe_score(Score score) {
  if (is_proven(score)) return score > 0 ? "wins" : "loses";
  return fmt::format("scores {:+.2f}", static_cast<double>(score) / kMan);
}

/// Removes what describe_score() wrote from the start of the text; false if it is not there.
bool skip_score(std::string_view& text) {
  for (const std::string_view words : {"wins", "loses", "scores +", "scores -"}) {
    if (!text.starts_with(words)) continue;
    text.remove_prefix(words.size());
    if (!words.starts_with("scores")) return true;
    const std::size_t point = text.find_first_not_of("0123456789");
    if (point == std::string_view::npos || text[point] != '.') return false;
    text.remove_prefix(std::min(point + std::string_view(".00").size(), text.size()));
    return true;
  }
  return false;
}

/// Removes a verdict of annotate_mistake() from the start of the text, and gives its better move.
std::optional<std::string> skip_verdict(std::string_view& text) {
  const auto skip = [&](std::string_view words) {
    const bool there = text.starts_with(words);
    if (there) text.remove_prefix(words.size());
    return there;
  };
  if (!skip("This ") || !skip_score(text) || !skip("; ")) return std::nullopt;
  std::string move(text.substr(0, text.find_first_not_of("0123456789-x")));
  if (!skip(move + ' ') || !skip_score(text) || !skip(".")) return std::nullopt;
  return move;
}

/// Takes out what an earlier review said, with its line unless someone has written in that.
void forget_verdicts(Annotation& annotation) {
  std::string& comment = annotation.comment;
  for (std::size_t at = 0; (at = comment.find("This ", at)) != std::string::npos;) {
    std::string_view rest = std::string_view(comment).substr(at);
    const std::optional<std::string> better = skip_verdict(rest);
    if (!better) {
      ++at;
      continue;
    }
    std::string kept(trim(std::string_view(comment).substr(0, at)));
    append_words(kept, trim(rest));
    comment = std::move(kept);

    // The review's line came after any that the game already had.
    auto& lines = annotation.variations;
    const auto line = std::find_if(lines.rbegin(), lines.rend(), [&](const Variation& variation) {
      return !variation.moves.empty() && variation.moves.front() == *better &&
             variation.commentary.introduction.empty() && variation.commentary.by_move.empty();
    });
    if (line != lines.rend()) lines.erase(std::next(line).base());
  }
}

void annotate_mistake(Annotation& annotation, Score played, const SearchResult& best) {
  constexpr std::size_t kLongestVariation = 8;
  forget_verdicts(annotation);
  if (annotation.mark.empty()) {
    annotation.mark = capped(best.score) - capped(played) >= kBlunder ? "??" : "?";
  }
  append_words(annotation.comment,
               fmt::format("This {}; {} {}.", describe_score(played), to_string(best.line.front()),
                           describe_score(best.score)));
  Variation& better = annotation.variations.emplace_back();
  for (const Move move : best.line) {
    if (better.moves.size() < kLongestVariation) better.moves.push_back(to_string(move));
  }
}

}  // namespace

int mark_mistakes(Game game, const std::function<SearchResult(const Game&)>& think,
                  Commentary& commentary) {
  // Going backward, an engine that remembers positions knows what each move led to.
  Score next = 0;
  if (game.ending() == Ending::kNone) next = think(game).score;
  if (game.ending() == Ending::kNoMove) next = loss_in(0);

  int mistakes = 0;
  while (!game.moves().empty()) {
    const Move move = game.moves().back();
    const Score played = -next;
    game.take_back();
    const SearchResult best = think(game);
    const bool differs = game.position().after(best.line.front()) != game.position().after(move);
    if (differs && capped(best.score) - capped(played) >= kMistake) {
      annotate_mistake(commentary.by_move[game.moves().size()], played, best);
      ++mistakes;
    }
    next = best.score;
  }
  return mistakes;
}

}  // namespace gamechip::checkers
