#include "machines/ppm/guide_writer.hpp"

#include "games/player.hpp"
#include "games/ppm/best.hpp"
#include "games/ppm/game.hpp"
#include "machines/ppm/driver.hpp"
#include "support/text/text.hpp"

namespace gamechip::ppm {
namespace {

/// A play can be scored before the person has turned its switch off again.
constexpr Duration kTimeToSwitchOff = std::chrono::milliseconds(150);

std::string describe_left_on(const std::vector<std::string>& switches) {
  return fmt::format("{} {} still on", join_words(switches, "and"),
                     switches.size() == 1 ? "is" : "are");
}

Guide::Action play_action(const Situation& now, Move play) {
  const Effect effect = now.effect(play);
  const std::string label =
      play.is_add() ? fmt::format("PD{} + {} = {:X}", play.position, now.rd(), effect.digit)
                    : fmt::format("PD{} = {}", play.position, now.rd());
  return {Game::notation(play), label,
          count_of(effect.regular_reward(), "point") + (effect.adjacency > 0 ? ", again" : "")};
}

std::string describe_play(const Turn& turn) {
  const ScoredPlay& play = turn.play;
  if (!turn.move.is_add()) return fmt::format("put {} on PD{}", turn.digit, play.position);
  const int before = play.before.displays[play.position];
  return fmt::format("added {} to the {:X} on PD{}, making {:X}{}", turn.digit, before,
                     play.position, play.effect.digit,
                     before + turn.digit > 0xF ? " by overflow" : "");
}

std::string describe_reward(const ScoredPlay& play) {
  const auto [digit, adjacency] = play.effect;
  std::string sum = std::to_string(digit);
  if (adjacency > 0) {
    sum += fmt::format(" x {} for {}", 1 << adjacency, count_of(adjacency, "equal neighbour"));
  }
  if (play.code_reward == 8 * digit && digit != 0) {
    sum += fmt::format(" + {} for a code digit (8 x {})", play.code_reward, digit);
  } else if (play.code_reward != 0) {
    sum += fmt::format(" + {0} for the whole code (hex {0:02X})", play.code_reward);
  }
  const std::string total = count_of(play.reward(), "point");
  return adjacency == 0 && play.code_reward == 0 ? total : fmt::format("{} = {}", sum, total);
}

}  // namespace

std::string explain(const Turn& turn, std::string_view name) {
  if (turn.move.is_skip()) return fmt::format("{} skipped the {}.", name, turn.digit);
  const int total = turn.play.before.my_points() + turn.play.reward();
  std::string_view sequel;
  if (turn.play.effect.adjacency > 0) sequel = " The adjacency gives another turn.";
  if (total > kPointsLimit) sequel = " That wins.";
  return fmt::format("{} {}: {}, for a total of {}.{}", name, describe_play(turn),
                     describe_reward(turn.play), total, sequel);
}

std::string hint_for(const View& view) {
  const auto label = [&](Move move) {
    return move.is_skip() ? "skip" : play_action(view.now, move).label;
  };
  const auto moves = rate_moves(view);
  std::string text =
      fmt::format("Best: {}, with a {:.1f}% chance to win. The others:", label(moves.front().move),
                  100 * moves.front().winning_chance);
  for (const RatedMove& other : std::span(moves).subspan(1)) {
    text += fmt::format(" {} ({:.1f}%),", label(other.move), 100 * other.winning_chance);
  }
  text.back() = '.';
  return text;
}

Guide GuideWriter::guide() const {
  Guide guide{.warning = switch_warning(), .facts = facts()};
  const State state = tracker_.state();
  const std::optional<int> digit = test_digit();
  if (state == State::kReset) {
    advise_start(guide);
  } else if (person_to_move()) {
    advise_move(guide);
  } else if (is_thinking(state)) {
    guide.prompt = fmt::format("{} is thinking.", name(seat_in(state)));
    guide.warning = socket_warning();
  } else if (!is_examining(state) || (digit && tracker_.time_in_state() < kTimeToSwitchOff)) {
    guide.prompt = "The chip is adding up the points.";
  } else if (digit) {
    advise_switches_off(guide, *digit);
  } else if (const auto due = tracker_.due()) {
    advise_next_turn(guide, *due);
  } else {
    announce_winner(guide);
  }
  if (state != State::kReset) guide.groups.push_back(other_actions());
  guide.reset = "BTN1";
  for (const Turn& turn : tracker_.turns()) guide.log.push_back(explain(turn, name(turn.seat)));
  return guide;
}

bool GuideWriter::person_to_move() const {
  return is_thinking(tracker_.state()) && is_person(seat_in(tracker_.state()));
}

std::string GuideWriter::name(Seat seat) const {
  if (one_person()) return is_person(seat) ? "You" : "The machine";
  const std::string player = fmt::format("Player {}", index_of(seat) + 1);
  return is_person(seat) ? player : fmt::format("{} ({})", player, lineup_[index_of(seat)]);
}

void GuideWriter::advise_start(Guide& guide) const {
  const int left = 4 - tracker_.presses();
  guide.prompt = left == 4 ? "Press BTN3 four times, to draw three digits and the hidden code."
                           : fmt::format("Press BTN3 {}.", count_of(left, "more time"));
  guide.controls = {"BTN3"};
  guide.routine = kContinue;
  guide.groups = {{"Next", 1, {{guide.routine, "Start the game", fmt::format("BTN3 x {}", left)}}}};
}

void GuideWriter::advise_move(Guide& guide) const {
  const Situation now = tracker_.situation();
  guide.prompt = fmt::format(
      "{0} digit is {1}. Turn one of SW7-SW4 on and off to put it on that display, with SW0 on to "
      "add it instead. BTN2 skips.",
      one_person() ? "Your" : name(now.mover) + "'s", now.rd());
  guide.entry = "a2";
  guide.can_hint = true;

  Guide::ActionGroup direct{fmt::format("Put the {} on a display", now.rd()), kPositions};
  Guide::ActionGroup adding{fmt::format("Add the {} to a display", now.rd()), kPositions};
  for (int position = kPositions - 1; position >= 0; --position) {
    guide.controls.push_back(driver::position_switch(position));
    direct.actions.push_back(play_action(now, Move::direct(position)));
    adding.actions.push_back(play_action(now, Move::add(position)));
  }
  guide.groups = {direct, adding, {"Or", 1, {{"skip", "Skip", "BTN2"}}}};
}

void GuideWriter::advise_next_turn(Guide& guide, Seat due) const {
  const bool again = due == seat_in(tracker_.state());
  const std::string button = driver::turn_button(due);
  std::string purpose = fmt::format("Let {} play", name(due));
  if (one_person()) purpose = is_person(due) ? "Play" : "Let the machine play";
  if (again) {
    purpose += " again";
  } else if (purpose == "Play") {
    purpose = "Take your turn";
  }
  guide.prompt = fmt::format("{}: press {}.", purpose, button);
  guide.controls = {button};
  guide.routine = kContinue;
  guide.groups = {{"Next", 1, {{guide.routine, purpose, button}}}};
}

/// Choosing the machine's digit is a decision, so there is no routine action here.
void GuideWriter::advise_switches_off(Guide& guide, int digit) const {
  guide.controls = driver::positions_on(board_);
  const std::string turn_off = fmt::format("Turn {} off", join_words(guide.controls, "and"));
  guide.prompt = fmt::format(
      "{}, so BTN2 would deal the machine the {} on SW3-SW0 in place of its own digit. {}.",
      describe_left_on(guide.controls), digit, turn_off);
  guide.warning.clear();
  const Guide::Action deal{std::string(kContinue), fmt::format("Deal the machine the {}", digit),
                           "BTN2", Guide::Role::kOther};
  guide.groups = {{"Next", 1, {{std::string(kSwitchesOff), turn_off, "for a fair digit"}}},
                  {"Or, to test the machine", 1, {deal}}};
}

void GuideWriter::announce_winner(Guide& guide) const {
  const Seat winner = seat_in(tracker_.state());
  const std::array<int, 2> points = tracker_.points();
  guide.prompt =
      fmt::format("{} won, {} to {}. The code was {:02X}. BTN1 resets.", name(winner),
                  points[index_of(winner)], points[index_of(other(winner))], tracker_.code().bits);
  guide.controls = {"BTN1"};
  guide.groups = {
      {"Next",
       1,
       {{std::string(kNewGame), "Play again", "BTN1, BTN3 x 4", Guide::Role::kRestart}}}};
}

/// Why a machine player's turn is not ending.
std::string GuideWriter::socket_warning() const {
  const Seat seat = seat_in(tracker_.state());
  try {
    SocketWires::of_chip(board_.chip(), seat).read_decision();
  } catch (const Forfeit& fault) {
    return fmt::format("The chip is ignoring {}'s decision: {}.", lineup_[index_of(seat)],
                       fault.what());
  }
  const auto seconds = tracker_.time_in_state() / std::chrono::seconds(1);
  if (seconds < 5) return "";
  return fmt::format("{} has raised neither `played` nor `skip` in {} s.", lineup_[index_of(seat)],
                     seconds);
}

std::string GuideWriter::switch_warning() const {
  const std::vector<std::string> left_on = driver::positions_on(board_);
  const bool at_rest = tracker_.time_in_state() > std::chrono::milliseconds(500);
  if (left_on.empty() || !at_rest || tracker_.game_over()) return "";
  return fmt::format("{}. A switch plays only as it turns on{}.", describe_left_on(left_on),
                     test_digit() ? ", and BTN2 now deals the machine the digit on SW3-SW0" : "");
}

std::optional<int> GuideWriter::test_digit() const {
  const bool machine_is_next =
      one_person() && (person_to_move() || tracker_.due() == Seat::kSecond);
  if (!machine_is_next || driver::positions_on(board_).empty()) return std::nullopt;
  const int digit = std::stoi(board_.read("TRD"));
  return digit <= 9 ? std::optional(digit) : std::nullopt;
}

std::vector<Guide::Fact> GuideWriter::facts() const {
  const State state = tracker_.state();
  const Seat active = tracker_.due().value_or(seat_in(state));
  std::vector<Guide::Fact> facts;
  for (const Seat seat : {Seat::kFirst, Seat::kSecond}) {
    facts.push_back({name(seat), std::to_string(tracker_.points()[index_of(seat)]),
                     state != State::kReset && seat == active});
  }
  if (state != State::kReset && !tracker_.game_over()) {
    const auto [rd, r1d, r2d] = tracker_.situation().digits;
    facts.push_back({"Digit", is_examining(state) ? "used" : std::to_string(rd)});
    facts.push_back({"Next", fmt::format("{}, {}", r1d, r2d)});
  }
  return facts;
}

Guide::ActionGroup GuideWriter::other_actions() const {
  Guide::ActionGroup group{"On the board", 2};
  group.actions.push_back({std::string(kShowPoints), "Show points", "BTN0", Guide::Role::kOther});
  if (person_to_move() || (is_examining(tracker_.state()) && tracker_.due() != Seat::kFirst)) {
    group.actions.push_back(
        {std::string(kShowDigits), "Show next digits", "BTN3", Guide::Role::kOther});
  }
  if (!is_person(Seat::kSecond) && (person_to_move() || is_examining(tracker_.state()))) {
    group.actions.push_back(
        {std::string(kShowCode), "Show found code", "BTN3 + BTN0", Guide::Role::kOther});
  }
  if (!tracker_.game_over()) {
    group.actions.push_back({std::string(kNewGame), "New game", "BTN1", Guide::Role::kRestart});
  }
  return group;
}

}  // namespace gamechip::ppm
