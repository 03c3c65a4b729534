#include "machines/checkers/problem.hpp"

#include "arena/records/replay.hpp"
#include "machines/person.hpp"
#include "machines/record_notes.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {

bool is_problem(const Record& record, const Game& game) {
  return game.positions().front() != Position::start() && !seat_of_person(record) &&
         !is_from_panel(record) && !is_from_match(record);
}

Seat solver_of(const Record& problem, const Game& solution) {
  const Seat last_mover = other(solution.to_move());
  const Result result = solution.result() != Result::kUnfinished
                            ? solution.result()
                            : noted_ending(problem).value_or(gamechip::Ending{}).result;
  return !solution.moves().empty() && result == win_for(last_mover)
             ? last_mover
             : solution.positions().front().mover;
}

void note_solution(Record& attempt, const Game& solution) {
  std::string line;
  for (const Move move : solution.moves()) append_words(line, to_string(move));
  attempt.extra["solution"] = line;
}

std::optional<Game> noted_solution(const Record& attempt) try {
  Game solution = start_of<Game>(attempt);
  const std::string line = string_field(attempt.extra, "solution");
  for (const std::string_view move : words_of(line)) solution.play(solution.parse(move));
  return solution;
} catch (const Error&) {
  return std::nullopt;  // Another program may use the same tag for prose.
}

}  // namespace gamechip::checkers
