#include "machines/mastermind/driver.hpp"

#include "games/mastermind/game.hpp"
#include "machines/mastermind/socket.hpp"
#include "sim/script_runner.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind::driver {
namespace {

using namespace std::chrono_literals;

/// Slow enough to watch, and for the LEDs and the LCD to follow.
constexpr Duration kPace = 100ms;
constexpr int kCodeSwitches = 12;

std::string code_switch(int bit) { return fmt::format("SW{}", bit); }

sim::Script& set_switches(sim::Script& script, Code code) {
  for (int bit = 0; bit < kCodeSwitches; ++bit) {
    script.add(sim::Script::Operate{code_switch(bit), (to_octal(code) >> bit & 1) != 0});
  }
  return script.rest();
}

int read_number(const sim::Board& board, const std::string& device) {
  const std::string reading = board.read(device);
  if (const auto number = parse_unsigned(reading)) return static_cast<int>(*number);
  throw Failure("{} is not legible: it reads {}", device, quote(reading));
}

Clue read_page(const sim::Board& board, int page) {
  const Hint hint{read_number(board, "RR"), read_number(board, "RW")};
  const std::string line = board.read("LINE1");
  const std::string guess = line.substr(std::min<std::size_t>(3, line.size()), 4);
  const auto bits = parse_unsigned(guess, 16);
  if (!bits || line != fmt::format("{}: {}  RR{} RW{}", page + 1, guess, hint.right_place,
                                   hint.wrong_place)) {
    throw Failure("for guess {} the LEDs show RR {} and RW {}, but the LCD reads {}", page + 1,
                  hint.right_place, hint.wrong_place, quote(line));
  }
  return {{static_cast<std::uint32_t>(*bits)}, hint};
}

}  // namespace

Code read_switches(const sim::Board& board) {
  std::uint64_t bits = 0;
  for (int bit = 0; bit < kCodeSwitches; ++bit) {
    if (board.read(code_switch(bit)) == "on") bits |= 1U << bit;
  }
  return from_octal(bits);
}

sim::Script store_secret_openly(const sim::Board& board, Code secret) {
  sim::Script script(kPace);
  if (board.read("SW15") == "on") script.set("SW15", false);
  return set_switches(script, secret).set("SW15", true).set("SW15", false);
}

sim::Script store_secret(const sim::Board& board, Code secret) {
  sim::Script script = store_secret_openly(board, secret);
  return set_switches(script, {});
}

sim::Script hide_secret() { return show({}).set("SW15", false); }

sim::Script draw_secret(const sim::Board& board, bool in_game) {
  sim::Script script = show({});
  if (board.read("SW14") == "on") script.set("SW14", false);
  if (in_game) script.press("RESET");
  return script.press("BTNU");
}

sim::Script make_guess(Code guess) { return show(guess).press("BTNC"); }

sim::Script show(Code code) {
  sim::Script script(kPace);
  return set_switches(script, code);
}

sim::Script let_machine_break(bool machine) { return sim::Script(kPace).set("SW14", machine); }

sim::Script press(const std::string& button) { return sim::Script(kPace).press(button); }

Observation observe(sim::Board& board) {
  board.run_for(kPace);
  Observation seen;
  if (board.read("WON") == "on") seen.result = Result::kFirst;
  if (board.read("LOST") == "on") seen.result = Result::kSecond;

  // After a loss the secret takes the place of the count.
  const int count = seen.result == Result::kSecond ? kUsualGuesses : read_number(board, "AN7");
  for (int page = 1; page < count; ++page) sim::perform(board, press("BTNL"));
  for (int page = 0; page < count; ++page) {
    if (page > 0) sim::perform(board, press("BTNR"));
    seen.clues.push_back(read_page(board, page));
  }
  return seen;
}

}  // namespace gamechip::mastermind::driver
