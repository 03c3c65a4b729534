#include "machines/ppm/driver.hpp"

#include "sim/script_runner.hpp"
#include "support/text/text.hpp"

namespace gamechip::ppm::driver {
namespace {

using namespace std::chrono_literals;

/// Slow enough to watch.
constexpr Duration kPace = 120ms;
constexpr int kPressesToStart = 4;

sim::Script& press_to_start(sim::Script& script, int presses) {
  for (int i = 0; i < presses; ++i) script.press("BTN3");
  return script.expect("STATE", "1");
}

struct DisplayReading {
  std::uint16_t digits = 0;
  bool all_blink = false;
};

/// Watches the display through one slow blink.
DisplayReading watch_display(sim::Board& board) {
  constexpr Duration kGlance = 50ms;
  std::optional<std::uint64_t> digits;
  bool all_blink = false;
  std::string earlier;
  for (const Duration end = board.now() + 700ms; board.now() < end; board.run_for(kGlance)) {
    const std::string reading = board.read("DISPLAY");
    if (std::exchange(earlier, reading) != reading) continue;  // It may be caught in mid-change.
    if (trim(reading).empty()) all_blink = true;
    if (const auto legible = parse_unsigned(reading, 16)) digits = legible;
  }
  if (!digits) throw Failure("the display is not legible: it reads {}", quote(earlier));
  return {static_cast<std::uint16_t>(*digits), all_blink};
}

}  // namespace

std::string position_switch(int position) { return fmt::format("SW{}", 4 + position); }

std::vector<std::string> positions_on(const sim::Board& board) {
  std::vector<std::string> switches;
  for (int position = kPositions - 1; position >= 0; --position) {
    if (board.read(position_switch(position)) == "on")
      switches.push_back(position_switch(position));
  }
  return switches;
}

std::string turn_button(Seat seat) { return seat == Seat::kFirst ? "BTN3" : "BTN2"; }

sim::Script start_game(int presses_made) {
  sim::Script script(kPace);
  return press_to_start(script, kPressesToStart - presses_made);
}

sim::Script new_game() {
  sim::Script script(kPace);
  return press_to_start(script.press("BTN1"), kPressesToStart);
}

sim::Script begin_turn(Seat seat) { return sim::Script(kPace).press(turn_button(seat)); }

sim::Script turn_positions_off(const sim::Board& board) {
  sim::Script script(kPace);
  for (const std::string& position : positions_on(board)) script.set(position, false);
  return script;
}

sim::Script make_move(const sim::Board& board, Seat seat, Move move) {
  // A switch that is left on could not play, and would choose the machine's digit after a skip.
  sim::Script script = turn_positions_off(board);
  if (move.is_skip()) return script.press("BTN2");

  const std::string position = position_switch(move.position);
  if ((board.read("SW0") == "on") != move.is_add()) script.set("SW0", move.is_add());
  script.set(position, true).set(position, false);
  if (move.is_add()) script.set("SW0", false);
  return script.expect("STATE", seat == Seat::kFirst ? "3" : "6");
}

sim::Script peek(std::initializer_list<std::string> buttons) {
  sim::Script script(kPace);
  for (const std::string& button : buttons) script.add(sim::Script::Operate{button, true});
  script.wait(1500ms);
  for (const std::string& button : buttons) script.add(sim::Script::Operate{button, false});
  return script.rest();
}

Observation observe(sim::Board& board) {
  const DisplayReading positions = watch_display(board);
  sim::perform(board, sim::Script(kPace).set("BTN0", true));
  const DisplayReading points = watch_display(board);
  sim::perform(board, sim::Script(kPace).set("BTN0", false));

  Observation seen{{positions.digits}, {points.digits & 0xFF, points.digits >> 8}};
  if (positions.all_blink) {
    seen.result = board.read("STATE") == "3" ? Result::kFirst : Result::kSecond;
  }
  return seen;
}

}  // namespace gamechip::ppm::driver
