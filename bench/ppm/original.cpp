// bench_ppm_original PROJECT [GAMES]
//
// Plays games on the course's own circuit, and compares each move and each score with our rules.
// PROJECT is the machine-against-machine edition for the Nexys 4 DDR: exp2/ppmmvsm of
// github.com/dannyjanani/Polytechnic-Playing-Machine. The program only presses the board's buttons,
// and reads the circuit's signals by their names. It fails at a difference that
// docs/machines/ppm.md does not list.

#include <algorithm>
#include <cstdio>
#include <map>

#include "games/ppm/game.hpp"
#include "games/ppm/strategies.hpp"
#include "project/project.hpp"
#include "support/text/text.hpp"

namespace gamechip::ppm {
namespace {

using namespace std::chrono_literals;

/// The circuit on its board. Its states are the report's.
class Original {
 public:
  explicit Original(const project::Project& project) : board_(project.power_on()) {}

  /// The time between presses decides the digits and the code.
  void start_game(Random& random) {
    press("BTND", random);
    for (int presses = 0; state() == 0; ++presses) {
      if (presses == 8) throw Failure("the circuit does not leave its reset state");
      press(kFirstButton, random);
    }
  }

  /// Presses the button that gives a player the turn.
  void give_turn(Seat seat, Random& random) {
    press(seat == Seat::kFirst ? kFirstButton : kSecondButton, random);
  }

  Situation situation() const {
    return {{static_cast<std::uint16_t>(number("disp", 16))},
            {digit("rd"), digit("r1d"), digit("r2d")},
            {signal("p1pt"), signal("p2pt")},
            state() < 4 ? Seat::kFirst : Seat::kSecond};
  }

  Code code() const { return {static_cast<std::uint8_t>(number(code_name(), 8))}; }
  bool is_over() const { return signal("lptovf") != 0; }
  int state() const { return number("str", 3); }

  /// Waits until the machine whose turn it is has moved, and its points are stored.
  Move await_move() {
    const int thinking = state();
    await([&] { return state() != thinking; });
    if (state() != thinking + 1) return Move::skip();
    const int position = number("encpsel", 2);
    const Move play = signal("add") != 0 ? Move::add(position) : Move::direct(position);
    await([&] { return state() == thinking + 2; });
    return play;
  }

  double seconds() const { return std::chrono::duration<double>(board_->now()).count(); }

 private:
  static constexpr const char* kFirstButton = "BTNR";
  static constexpr const char* kSecondButton = "BTNL";

  /// A press acts within one period of the 6 Hz clock. It is held until it has.
  void press(const char* button, Random& random) {
    board_->run_for(400ms + random.below(200) * 1ms);
    const int before = state();
    board_->operate(button, true);
    for (int step = 0; step < 20 && state() == before; ++step) board_->run_for(20ms);
    board_->operate(button, false);
  }

  template <class Condition>
  void await(Condition has_happened) {
    for (const Duration start = board_->now(); !has_happened(); board_->run_for(10ms)) {
      if (board_->now() > start + 5s) throw Failure("the circuit stays in state {}", state());
    }
  }

  int signal(const std::string& name) const {
    return static_cast<int>(board_->chip().signal(name).read());
  }

  /// The schematics have a wire for each bit, such as DISP0 to DISP15.
  int number(std::string_view stem, int bits) const {
    int value = 0;
    for (int bit = 0; bit < bits; ++bit) value |= signal(fmt::format("{}{}", stem, bit)) << bit;
    return value;
  }

  std::uint8_t digit(std::string_view stem) const {
    return static_cast<std::uint8_t>(number(stem, 4));
  }

  /// The code lies in an instance with a generated name.
  std::string code_name() const {
    for (const auto& [name, net] : board_->chip().nets()) {
      if (name.ends_with(".cdeqbrwd0")) return name.substr(0, name.rfind('.')) + ".code";
    }
    throw Failure("the circuit has no block CODEGEN");
  }

  std::unique_ptr<sim::Board> board_;
};

/// A move of the circuit's, and the way in which it may depart from the report's.
struct Reading {
  Move move;
  std::string_view departure;
};

/// The circuit tries the four direct plays before the four additions, and keeps the first best.
template <class Value>
Reading first_best_tried(Value value) {
  std::array plays = kPlays;
  std::ranges::stable_partition(plays, [](Move play) { return !play.is_add(); });
  return {std::ranges::max(plays, {}, value), "a tie goes to a direct play before the rightmost"};
}

Move swapped_zero(const Situation& now) {
  constexpr std::array kPlayedOn{0, 2, 1, 3};
  int position = 0;
  while (now.displays[position] != 0) ++position;
  return Move::direct(kPlayedOn[position]);
}

/// The strategy as this edition's schematics wire it.
Reading as_wired(const View& view) {
  const Situation& now = view.now;
  const Reading richest =
      first_best_tried([&](Move play) { return now.effect(play).regular_reward(); });
  const int reward = now.effect(richest.move).regular_reward();
  if (now.mover == Seat::kFirst || now.my_points() + reward > kPointsLimit) return richest;

  const DiscoveredCode code = discovered_code(view.plays);
  for (const Move play : {Move::add(1), Move::add(0), Move::direct(1), Move::direct(0)}) {
    if (code[play.position] == now.effect(play).digit)
      return {play, "a code digit is added before it is played on PD1"};
  }
  Reading adjacent = first_best_tried([&](Move play) { return now.effect(play).adjacency; });
  const bool any_adjacency = now.effect(adjacent.move).adjacency > 0;
  if (any_adjacency && (code[1] ? code[1] : code[0]) == now.digits[1]) return adjacent;

  const auto is_zero = [&](int position) { return now.displays[position] == 0; };
  const auto own = [&](const ScoredPlay& play) { return play.before.mover == now.mover; };
  const bool is_early =
      !any_adjacency && now.rd() != 0 && std::ranges::count_if(view.plays, own) < 3;
  if (is_early && (is_zero(0) || is_zero(2) || is_zero(3)))
    return {swapped_zero(now), "PD1 and PD2 are swapped as the rightmost 0"};

  Reading reading{Move::skip(), ""};
  if (now.my_points() <= now.their_points()) {
    reading = richest;
  } else if (any_adjacency) {
    reading = adjacent;
  } else if (now.rd() != 0 && reward < 8) {
    reading.move =
        Move::direct(std::ranges::max({0, 1, 2, 3}, {}, [&](int at) { return now.displays[at]; }));
  }
  if (is_early && is_zero(1)) reading.departure = "a 0 on PD1 alone is not noticed";
  if (any_adjacency && code[0] == now.digits[1] && now.my_points() <= now.their_points())
    reading.departure = "R1D is compared with only one discovered code digit";
  return reading;
}

class Comparison {
 public:
  void play_game(Original& circuit, Random& random) {
    circuit.start_game(random);
    std::vector<ScoredPlay> plays;
    while (true) {
      const Situation before = circuit.situation();
      const Move move = circuit.await_move();
      compare_move({before, plays}, move);
      bool moves_again = false;
      if (!move.is_skip()) {
        const Effect effect = before.effect(move);
        plays.push_back(
            {before, move.position, effect,
             code_reward(circuit.code(), before.displays, move.position, effect.digit)});
        compare_score(plays.back(), circuit);
        moves_again = effect.adjacency > 0;
      }
      if (circuit.is_over()) break;
      const Seat next = moves_again ? before.mover : other(before.mover);
      circuit.give_turn(next, random);
      if (circuit.state() != (next == Seat::kFirst ? 1 : 4))
        throw Failure("the circuit gives the turn to the other player");
    }
    ++counts_["games"];
  }

  void print() const {
    for (const auto& [what, count] : counts_) fmt::print("{:8} {}\n", count, what);
  }

 private:
  void compare_move(const View& view, Move move) {
    const bool is_first = view.now.mover == Seat::kFirst;
    const std::string name = is_first ? "greedy" : "course";
    Reading wired = as_wired(view);
    if (view.plays.empty() && !move.is_skip() &&
        view.now.effect(move).regular_reward() == view.now.effect(wired.move).regular_reward())
      wired = {move, "a game opens with any of the plays that earn most"};
    ++counts_[name + ": moves"];
    if (move != wired.move) {
      throw Failure("with {:04X} shown and RD {}, `{}` plays {}, and not {}",
                    view.now.displays.bits, view.now.rd(), name, Game::notation(move),
                    Game::notation(wired.move));
    }
    if (move != (is_first ? greedy(view.now) : course(view)))
      ++counts_[fmt::format("{}: moves that differ, since {}", name, wired.departure)];
  }

  void compare_score(const ScoredPlay& play, const Original& circuit) {
    const int total = play.before.my_points() + play.reward();
    const Situation after = circuit.situation();
    if (after.displays != play.before.displays.with(play.position, play.effect.digit) ||
        after.my_points() != total % (kPointsLimit + 1) ||
        after.their_points() != play.before.their_points() ||
        circuit.is_over() != (total > kPointsLimit)) {
      throw Failure("{:X} on PD{} of {:04X} gives {} points, and not {}", play.effect.digit,
                    play.position, play.before.displays.bits, after.my_points(), total);
    }
    ++counts_["scores: plays, all alike"];
    ++counts_[fmt::format("scores: plays with an adjacency of {}", play.effect.adjacency)];
    if (play.code_reward == 0) return;
    ++counts_[play.code_reward == 8 * play.effect.digit ? "scores: rewards for one code digit"
                                                        : "scores: rewards for the whole code"];
  }

  std::map<std::string, std::int64_t> counts_;
};

}  // namespace
}  // namespace gamechip::ppm

int main(int count, char** arguments) try {
  using namespace gamechip;
  if (count < 2) throw InputError("usage: bench_ppm_original PROJECT [GAMES]");
  const std::uint64_t games = count > 2 ? parse_unsigned(arguments[2]).value_or(1) : 10;
  ppm::Original circuit(project::build(arguments[1], {}));
  ppm::Comparison comparison;
  Random random(1);
  for (std::uint64_t game = 0; game < games; ++game) comparison.play_game(circuit, random);
  comparison.print();
  fmt::print("{:8.0f} simulated seconds\n", circuit.seconds());
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
