#include "machines/mastermind/probes.hpp"

namespace gamechip::mastermind {
namespace {

using Rows = std::initializer_list<sim::ProbeRow>;
using enum sim::Radix;

const Rows kControlRows{
    {"State", "1 awaits a code, 2 awaits a guess, 3 stores it", kDecimal},
    {"E_code", "A code is offered, by SW15 or BTNU"},
    {"Code_valid", "It obeys the rules", kBinary, "game.control.code_valid"},
    {"Er", "Write the code register"},
    {"E_guess", "A guess is offered, by BTNC or the machine"},
    {"Guess_valid", "It obeys the rules", kBinary, "game.control.guess_valid"},
    {"E_comp", "Take the guess, and compare it"},
    {"E_ram", "Write the guess and its hint to the RAM"},
    {"Count", "The guesses stored", kDecimal},
    {"Won", "The last guess was the code"},
    {"Lost", "Eight guesses have missed"},
};

const Rows kComparatorRows{
    {"Code", "The code register", kOctal, "", true},
    {"Guess", "The present guess", kOctal},
    {"RR", "Right digits in the right place", kDecimal, "game.rr"},
    {"RW", "Right digits in a wrong place", kDecimal, "game.rw"},
    {"Random_code", "The code that the chip's own source offers now", kOctal, "", true},
};

const Rows kRamRows{
    {"Page", "The row on show", kDecimal},
    {"Page_guess", "Its guess", kOctal},
    {"Page_RR", "Its RR", kDecimal},
    {"Page_RW", "Its RW", kDecimal},
    {"Row0", "Guess 1, RR and RW", kOctal, "game.ram.rows_q[0]"},
    {"Row1", "Guess 2, RR and RW", kOctal, "game.ram.rows_q[1]"},
    {"Row2", "Guess 3, RR and RW", kOctal, "game.ram.rows_q[2]"},
    {"Row3", "Guess 4, RR and RW", kOctal, "game.ram.rows_q[3]"},
    {"Row4", "Guess 5, RR and RW", kOctal, "game.ram.rows_q[4]"},
    {"Row5", "Guess 6, RR and RW", kOctal, "game.ram.rows_q[5]"},
    {"Row6", "Guess 7, RR and RW", kOctal, "game.ram.rows_q[6]"},
    {"Row7", "Guess 8, RR and RW", kOctal, "game.ram.rows_q[7]"},
};

// A code that is set on the switches stays in the waves of the switches, and of the segments that
// showed them, so those signals are secret.
const Rows kInputRows{
    {"Tick", "500 Hz: steps the digits and samples the inputs"},
    {"Switches", "SW11-SW0, debounced", kOctal, "", true},
    {"Machine_breaks", "SW14, debounced"},
    {"Store", "SW15 has just been turned on"},
    {"Enter", "BTNC has just been pressed"},
    {"Draw", "BTNU has just been pressed"},
    {"Reset", "RESET, debounced"},
};

const Rows kSocketRows{
    {"My_turn", "The machine must guess"},
    {"Row", "The row of the RAM that it reads", kDecimal},
    {"Machine_guess", "Its guess", kOctal},
    {"Played", "It has decided"},
};

const Rows kPinRows{
    {"SW", "SW11-SW0, with their bounce", kOctal, "", true},
    {"SW_MODE", "SW15 and SW14, with their bounce"},
    {"BTN", "BTNL, BTNC, BTNR and BTNU, with their bounce"},
    {"SEG_N", "Segments CG to CA, active low", kBinary, "", true},
    {"AN_N", "The anodes AN7 to AN0, active low"},
    {"LCD_RS", "The LCD is sent a character, not a command"},
    {"LCD_E", "The LCD's strobe"},
    {"LCD_DATA", "The LCD's data", kHex},
};

}  // namespace

sim::Inspector inspect_chip(const sim::Circuit& chip) {
  const auto probes = [&](Rows rows) { return sim::find_probes(chip, rows); };
  return {
      .diagram = {.present = chip.signal("state"),
                  .states = {{1, "Await code", 0, 0}, {2, "Await guess", 2, 0}, {3, "Store", 1, 1}},
                  .transitions = {{1, 2, "E_code"},
                                  {2, 3, "E_guess"},
                                  {3, 2, "guesses left"},
                                  {3, 1, "RR = 4 or count = 7"}}},
      .blocks = {{"control", "Main FSM", probes(kControlRows)},
                 {"comparator", "Code register and comparator", probes(kComparatorRows)},
                 {"ram", "RAM and pager", probes(kRamRows)},
                 {"inputs", "Inputs", probes(kInputRows)},
                 {"socket", "The breaker's socket", probes(kSocketRows)},
                 {"pins", "Pins", probes(kPinRows)}},
      .tick = chip.signal("tick"),
      .tick_name = "Tick, 500 Hz"};
}

}  // namespace gamechip::mastermind
