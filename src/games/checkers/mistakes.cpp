#include "games/checkers/mistakes.hpp"

#include <algorithm>

namespace gamechip::checkers {
namespace {

/// Once a side is two men ahead or behind, a man more or less changes nothing.
Score capped(Score score) { return std::clamp(score, -2 * kMan, 2 * kMan); }

std::string describe_score(Score score) {
  if (is_decisive(score)) return score > 0 ? "wins" : "loses";
  return fmt::format("scores {:+.2f}", static_cast<double>(score) / kMan);
}

void annotate_mistake(Annotation& annotation, Score played, const Thought& best) {
  constexpr std::size_t kLongestVariation = 8;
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

int mark_mistakes(Game game, const std::function<Thought(const Game&)>& think,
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
    const Thought best = think(game);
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
