#include "machines/tictactoe/solve.hpp"

#include "arena/records/replay.hpp"
#include "games/tictactoe/game.hpp"
#include "games/tictactoe/solver.hpp"

namespace gamechip::tictactoe {
namespace {

Game game_after(const Arguments& arguments) {
  Record record;
  if (arguments.has("--moves")) {
    for (const std::string_view move : split(arguments.text("--moves"), ',')) {
      record.moves.emplace_back(move);
    }
  }
  try {
    return end_of<Game>(record);
  } catch (const IllegalMove& error) {
    throw InputError("--moves: {}", error.what());
  }
}

Result perfect_result(const Game& game) {
  const Outcome value = outcome(game.view());
  if (value == Outcome::kDraw) return Result::kDraw;
  return win_for(value == Outcome::kWin ? game.to_move() : other(game.to_move()));
}

/// The marks, with what each empty cell would bring the player to move.
void print_board(const Game& game, const Console& console) {
  const std::string marks = game.state()["cells"];
  std::string row;
  for (int cell = 1; cell <= kCells; ++cell) {
    std::string_view text = marks[cell - 1] == '1' ? "O" : "X";
    if (marks[cell - 1] == '.') {
      text = game.view().is_over() ? "." : name_of(-outcome(game.view().after({cell})));
    }
    row += fmt::format("{:^6}", text);
    if (cell % 3 != 0) continue;
    console.print(row.substr(0, row.find_last_not_of(' ') + 1));
    row.clear();
  }
}

ExitStatus solve(const Arguments& arguments, const Console& console) {
  const Game game = game_after(arguments);
  const Census census = take_census(game.view());
  const Result result = perfect_result(game);

  if (arguments.json()) {
    Json moves = Json::array();
    for (const Move move : best_moves(game.view())) moves.push_back(Game::notation(move));
    console.print_json({{"games", census.games()},
                        {"positions", census.positions.size()},
                        {"up_to_symmetry", census.up_to_symmetry},
                        {"first_wins", census.wins[0]},
                        {"second_wins", census.wins[1]},
                        {"draws", census.draws},
                        {"result", name_of(result)},
                        {"moves", moves}});
    return ExitStatus::kSuccess;
  }

  console.print(fmt::format("{}: {} won by the first player, {} by the second, {} drawn",
                            count_of(census.games(), "game"), census.wins[0], census.wins[1],
                            census.draws));
  console.print(fmt::format("{}, {} up to symmetry", count_of(census.positions.size(), "position"),
                            census.up_to_symmetry));
  console.print(result == Result::kDraw
                    ? "With best play it is a draw."
                    : fmt::format("With best play the {} player wins.", name_of(result)));
  console.print(game.view().is_over()
                    ? "The game is over, and O moved first:"
                    : fmt::format("What each cell gives {}, who is to move (O moves first):",
                                  game.to_move() == Seat::kFirst ? 'O' : 'X'));
  print_board(game, console);
  return ExitStatus::kSuccess;
}

}  // namespace

Command solve_command() {
  return {"solve tictactoe",
          "Count every game of tic-tac-toe, and give each move's result",
          {{"--moves", "CELLS", "Start after these moves, such as 5,1,9"}, json_flag()},
          {"solve tictactoe", "solve tictactoe --moves 5,2"},
          solve};
}

}  // namespace gamechip::tictactoe
