#include "machines/nim/probes.hpp"

namespace gamechip::nim {
namespace {

using Rows = std::initializer_list<sim::ProbeRow>;
using enum sim::Radix;

const Rows kControlRows{
    {"STATE", "The state", kDecimal, "control.state_q"},
    {"SECOND", "It is Player 2's turn", kBinary, "control.second_q"},
    {"HELD", "The stack of this turn, 3 on the left"},
    {"UNTOUCHED", "No piece is gone, so the switches count", kBinary, "control.untouched_q"},
    {"MISERE", "Whoever takes the last piece loses"},
    {"REFUSED", "The last button did nothing"},
    {"PACE", "Every 0.26 s: the machine may act"},
};

const Rows kStackRows{
    {"SELECT", "Take a piece from this stack, 3 on the left"},
    {"STACK1", "Its pieces", kBinary, "stacks[2:0]"},
    {"STACK2", "Its pieces", kBinary, "stacks[5:3]"},
    {"STACK3", "Its pieces", kBinary, "stacks[8:6]"},
};

const Rows kSocketRows{
    {"CLEAR", "The player forgets the last game"},
    {"MY_TURN", "The player must decide"},
    {"SEL", "The stack that it would take from, 3 on the left"},
    {"TAKE", "It takes one piece"},
    {"DONE", "It ends its turn"},
};

const Rows kPinRows{
    {"TAKE_N", "The stacks' buttons, active low, with their bounce"},
    {"DONE_N", "The button that ends a turn as it is released"},
    {"RESET_N", "The button that refills the stacks"},
    {"BAR1", "The LEDs of stack 1", kBinary, "bars[6:0]"},
    {"BAR2", "The LEDs of stack 2", kBinary, "bars[13:7]"},
    {"BAR3", "The LEDs of stack 3", kBinary, "bars[20:14]"},
    {"TURN", "Whose turn it is, Player 2 on the left"},
    {"WINNER", "Who has won, Player 2 on the left"},
};

sim::StateDiagram state_diagram(const sim::Circuit& chip) {
  return {.present = chip.signal("control.state_q"),
          .states = {{0, "Refill", 0, 0}, {1, "Wait", 1, 0}, {2, "Think", 1, 1}, {3, "Over", 2, 0}},
          .transitions = {{0, 1, "RESET let go"},
                          {1, 2, "machine's turn"},
                          {2, 1, "take, done"},
                          {1, 3, "no pieces"}}};
}

}  // namespace

sim::Inspector inspect_core(const sim::Circuit& chip) {
  const auto probes = [&](Rows rows) { return sim::find_probes(chip, rows); };
  return {.diagram = state_diagram(chip),
          .blocks = {{"control", "Timing and control", probes(kControlRows)},
                     {"stacks", "Stacks", probes(kStackRows)},
                     {"socket", "Machine player's socket", probes(kSocketRows)},
                     {"pins", "Pins", probes(kPinRows)}},
          .tick = chip.signal("tick"),
          .tick_name = "Tick, 490 Hz"};
}

}  // namespace gamechip::nim
