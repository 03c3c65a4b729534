#include "machines/tictactoe/probes.hpp"

namespace gamechip::tictactoe {
namespace {

using Rows = std::initializer_list<sim::ProbeRow>;
using enum sim::Radix;

const Rows kKeyboardRows{
    {"K", "One of 1 to 9 has just been pressed"},
    {"E", "# has just been pressed: enter"},
    {"R", "* has just been pressed: reset"},
    {"ZERO", "0 has just been pressed: crosses start"},
    {"INPUT", "The cell last picked, 9 on the left", kBinary, "control.input_q"},
};

const Rows kControlRows{
    {"STATE", "The state", kDecimal, "control.state_q"},
    {"USER", "0 for noughts, 1 for crosses and the machine"},
    {"TWO_PLAYERS", "2P/1P"},
    {"EN_LATCH", "Put a mark in the chosen cell"},
    {"VACANT", "That cell is empty"},
    {"REFUSED", "The last key did nothing"},
};

const Rows kBoardRows{
    {"NOUGHTS", "The cells with a nought, 9 on the left"},
    {"CROSSES", "The cells with a cross, 9 on the left"},
    {"MOVES", "How many moves have been made", kDecimal},
    {"LINES", "The eight detectors: rows, columns, diagonals", kBinary, "lines.complete"},
    {"W", "Somebody has won"},
};

const Rows kSocketRows{
    {"CLEAR", "The player forgets the last game"},
    {"MY_TURN", "The player must decide"},
    {"REG_OUT", "`choice`: the cell that it picks", kDecimal, "choice"},
    {"NEWUSER", "`played`: it has decided", kBinary, "played"},
};

const Rows kPinRows{
    {"COUNT_OUT", "The mod-8 counter: the row of the matrix", kDecimal, "count_q[2:0]"},
    {"MATRIX_ROW", "The row that is lit"},
    {"MATRIX_RED_N", "Its red dots, active low"},
    {"MATRIX_GREEN_N", "Its green dots, active low"},
    {"KEY_ROW_N", "The keypad's row that is scanned, active low"},
    {"KEY_COLUMN_N", "Its keys that are down, with their bounce"},
    {"LCD_RS", "0 for an instruction, 1 for a character"},
    {"LCD_E", "The LCD takes half a byte as this falls"},
    {"LCD_DATA", "D7-D4", kHex},
};

sim::StateDiagram state_diagram(const sim::Circuit& chip) {
  return {.present = chip.signal("control.state_q"),
          .states = {{0, "New game", 0, 0},
                     {1, "Wait for key", 1, 0},
                     {2, "Wait for #", 2, 0},
                     {3, "Think", 1, 1},
                     {4, "Check", 2, 1},
                     {5, "Game over", 3, 1}},
          .transitions = {{0, 1, "tick"},
                          {1, 2, "K"},
                          {1, 3, "machine's turn"},
                          {2, 1, "E, taken"},
                          {2, 4, "E"},
                          {3, 4, "NEWUSER"},
                          {4, 1, "play on"},
                          {4, 5, "W or full"}}};
}

}  // namespace

sim::Inspector inspect_core(const sim::Circuit& chip) {
  const auto probes = [&](Rows rows) { return sim::find_probes(chip, rows); };
  return {.diagram = state_diagram(chip),
          .blocks = {{"control", "Game controller", probes(kControlRows)},
                     {"keyboard", "Keyboard interface", probes(kKeyboardRows)},
                     {"board", "Storage blocks and line detectors", probes(kBoardRows)},
                     {"socket", "Machine player's socket", probes(kSocketRows)},
                     {"pins", "Pins", probes(kPinRows)}},
          .tick = chip.signal("tick"),
          .tick_name = "Scan tick, 1 kHz"};
}

}  // namespace gamechip::tictactoe
