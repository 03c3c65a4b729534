#include "machines/checkers/referee_watch.hpp"

#include <array>
#include <utility>

#include "games/checkers/fen.hpp"

namespace gamechip::checkers {

RefereeWatch::RefereeWatch(Chip& chip, Host& host)
    : chip_(chip),
      host_(host),
      solo_(chip.board().chip().signal("solo")),
      request_(chip.board().chip().signal("request")),
      sequence_(chip.board().chip().signal("sequence_number")),
      answered_(chip.board().chip().signal("answered")) {
  chip.board().watch(sequence_);
  chip.board().watch(answered_);
}

Duration RefereeWatch::update(Duration /*now*/) {
  const bool is_new_answer = !std::exchange(was_answered_, answered_.high()) && answered_.high();
  if (is_new_answer && solo_.high() && !host_.witness(request(), answer())) {
    chip_.board().complain(
        {.name = "The referee"},
        fmt::format("its answer, {}, is not what the rules give", to_fen(answer().position)));
  }
  if (answered_.high()) return sim::kNever;

  solo_.set(!request_.high() ||
            !host_.must_answer(static_cast<Request::Type>(request_.read()), sequence_.read()));
  if (solo_.high()) host_.stand_by();
  return sim::kNever;
}

Request RefereeWatch::request() const {
  const Seat person = chip_.person();
  const Seat mover = chip_.net("person_to_move") != 0 ? person : other(person);
  Request request{.type = static_cast<Request::Type>(request_.read()),
                  .person = person,
                  .agreed = from_chip(chip_.pieces("agreed"), person, mover),
                  .edited = from_chip(chip_.pieces(), person, mover)};
  if (chip_.net("timed") != 0) request.time_left = time_in_digits(chip_.net("computer_time"));
  return request;
}

Answer RefereeWatch::answer() const {
  const Seat person = chip_.person();
  const Seat mover = chip_.net("answer_person_to_move") != 0 ? person : other(person);
  const std::array outcomes{Result::kUnfinished, win_for(person), win_for(other(person)),
                            Result::kDraw};
  return {from_chip(chip_.pieces("answer_board"), person, mover),
          outcomes.at(chip_.net("answer_outcome"))};
}

}  // namespace gamechip::checkers
