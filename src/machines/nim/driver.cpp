#include "machines/nim/driver.hpp"

#include <numeric>

#include "machines/nim/socket.hpp"
#include "support/text/text.hpp"

namespace gamechip::nim::driver {
namespace {

/// Slow enough to watch.
constexpr Duration kPace = std::chrono::milliseconds(100);

std::string bar_of(std::size_t stack) { return fmt::format("STACK{}", stack + 1); }

}  // namespace

std::string take_button(std::size_t stack) { return fmt::format("TAKE{}", stack + 1); }

sim::Script take_pieces(const Stacks& stacks, Move move) {
  sim::Script script(kPace);
  for (std::uint64_t piece = 0; piece < move.pieces; ++piece) script.press(take_button(move.stack));
  return script.expect(bar_of(move.stack), std::to_string(stacks.at(move.stack) - move.pieces));
}

sim::Script make_move(const Stacks& stacks, Move move) {
  sim::Script script = take_pieces(stacks, move);
  if (std::reduce(stacks.begin(), stacks.end()) > move.pieces) script.press("DONE");
  return script;
}

sim::Script end_turn() { return sim::Script(kPace).press("DONE"); }

sim::Script new_game(const std::map<std::string, bool>& switches) {
  sim::Script script(kPace);
  script.set("RESET", true);
  for (const auto& [name, on] : switches) script.add(sim::Script::Operate{name, on});
  return script.rest().set("RESET", false);
}

Stacks read_stacks(const sim::Board& board) {
  Stacks stacks;
  for (std::size_t stack = 0; stack < kChipStacks; ++stack) {
    const std::string bar = board.read(bar_of(stack));
    const std::string binary = board.read(fmt::format("BINARY{}", stack + 1));
    const auto pieces = parse_unsigned(bar);
    if (!pieces || bar != binary) {
      throw Failure("stack {} shows {} on its bar, but {} in binary", stack + 1, bar, binary);
    }
    stacks.push_back(*pieces);
  }
  return stacks;
}

int read_player(const sim::Board& board, std::string_view leds) {
  const int lit = std::stoi(board.read(leds));
  if (lit == 3) throw Failure("{} shows both players", leds);
  return lit;
}

}  // namespace gamechip::nim::driver
