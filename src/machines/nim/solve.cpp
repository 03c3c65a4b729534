#include "machines/nim/solve.hpp"

#include "games/nim/solver.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::nim {
namespace {

Position position_from(const Arguments& arguments) {
  try {
    return {parse_stacks(arguments.text("--stacks")), arguments.has("--misere")};
  } catch (const InputError& error) {
    throw InputError("--stacks: {}", error.what());
  }
}

ExitStatus solve(const Arguments& arguments, const Console& console) {
  const Position position = position_from(arguments);
  const bool winning = outcome(position) == Outcome::kWin;
  const std::vector<Move> moves = best_moves(position);
  const std::uint64_t sum = nim_sum(position.stacks);

  if (arguments.json()) {
    Json texts = Json::array();
    for (const Move move : moves) texts.push_back(Game::notation(move));
    console.print_json({{"winning", winning}, {"moves", texts}, {"nim_sum", sum}});
    return ExitStatus::kSuccess;
  }

  console.print(
      fmt::format("The player to move {}. The nim-sum is {}.", winning ? "wins" : "loses", sum));
  if (winning != (sum != 0)) {
    console.print("No stack exceeds 1, so misere play reverses the usual rule.");
  }
  for (const Move move : moves) {
    console.print(fmt::format("{}: take {}, leaving {}", Game::notation(move), describe(move),
                              position.stacks[move.stack] - move.pieces));
  }
  return ExitStatus::kSuccess;
}

}  // namespace

Command solve_command() {
  return {"solve nim",
          "Say who wins a position of Nim, and by which moves",
          {{"--stacks", "SIZES", "Any number of stacks, of up to 64 bits each", "7,7,7"},
           {.name = "--misere", .help = "Whoever takes the last piece loses"},
           json_flag()},
          {"solve nim --stacks 3,5,7", "solve nim --stacks 1,1,4 --misere --json"},
          solve};
}

}  // namespace gamechip::nim
