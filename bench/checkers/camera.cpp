// How many moves the camera's reader gets, in rendered games.
//
//   bench_checkers_camera [GAMES [FIRST_SEED]]
#include <fmt/core.h>

#include "machines/checkers/camera/rendered_game.hpp"
#include "support/text/text.hpp"

int main(int argc, char** argv) {
  using namespace gamechip;
  const std::uint64_t games = argc > 1 ? parse_unsigned(argv[1]).value_or(0) : 200;
  const std::uint64_t first = argc > 2 ? parse_unsigned(argv[2]).value_or(0) : 1;
  checkers::GameSeen all;
  for (std::uint64_t seed = first; seed < first + games; ++seed) {
    const checkers::GameSeen game = checkers::RenderedGame(seed).play();
    if (game.prompt != game.moves || game.wrong != 0) {
      fmt::print("seed {}: {} of {} moves, {} late, {} wrong{}\n", seed, game.prompt, game.moves,
                 game.late, game.wrong, game.was_learned ? "" : "; the colours were not learned");
    }
    all += game;
  }
  const double share = 100.0 * all.prompt / all.moves;
  fmt::print(
      "{} games, {} moves: {:.2f}% read within {} of the hand leaving (target 99.5% in 0.5 s), "
      "{} later, {} wrongly (target 0)\n",
      games, all.moves, share, format_duration(all.slowest_prompt), all.late, all.wrong);
  return share >= 99.5 && all.wrong == 0 ? 0 : 1;
}
