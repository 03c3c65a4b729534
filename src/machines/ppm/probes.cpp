#include "machines/ppm/probes.hpp"

namespace gamechip::ppm {
namespace {

using Rows = std::initializer_list<sim::ProbeRow>;
using enum sim::Radix;

const Rows kControlRows{
    {"STR", "The state", kDecimal},
    {"Clear", "State 0: the players forget the last game"},
    {"P1sturn", "State 1: Player 1 must decide"},
    {"P2sturn", "State 4: Player 2 must decide"},
    {"Selplyr", "0 in Player 1's states, 1 in Player 2's"},
    {"Add", "The present play is an addition"},
    {"Grd", "Get the next random digit"},
    {"Getcode", "Get the code"},
    {"Calcpts", "Score the play"},
    {"STDISP", "Store the digit on this display"},
    {"Stp1pt", "Store Player 1's points"},
    {"Stp2pt", "Store Player 2's points"},
    {"Clff", "Clear the latches of the last play"},
    {"DISPSEL", "Show 00 positions, 01 points, 10 next digits, 11 discovered code"},
    {"Bpds", "Blink slowly"},
    {"Bpdf", "Blink fast"},
};

const Rows kInputOutputRows{
    {"Rdclk", "192 Hz: steps the display and samples the inputs", kBinary, "input_output.rdclk"},
    {"P2clk", "48 Hz: paces the machine player"},
    {"Sysclk", "6 Hz: stores a play"},
    {"P1play", "BTN3, debounced"},
    {"P1playsynch", "BTN3 has just been released"},
    {"P2playsynch", "BTN2 has just been released"},
    {"Reset", "BTN1, debounced"},
    {"Shpts", "BTN0, debounced: show the points"},
    {"SWSEL", "SW7-SW4, debounced"},
    {"TRD", "SW3-SW0, debounced: the test digit"},
    {"LPSEL", "The position last played"},
    {"Lpdprd", "That play overflowed its display"},
    {"Lptovf", "That play won the game"},
};

const Rows kHumanPlayRows{
    {"P1SEL", "The position that Player 1 selects"},
    {"P1add", "Player 1 adds"},
    {"P1played", "Player 1 has played"},
    {"P1skip", "Player 1 skips"},
};

const Rows kPlayCheckRows{
    {"DISP", "The four displays", kHex},
    {"P1PT", "Player 1's points", kDecimal},
    {"P2PT", "Player 2's points", kDecimal},
    {"RD", "The random digit", kDecimal},
    {"R1D", "The next random digit", kDecimal},
    {"R2D", "The one after that", kDecimal},
    {"PSEL", "The position of the present play"},
    {"ENCPSEL", "The same, as a number", kDecimal},
    {"BRWD", "The digit that it puts there", kHex},
    {"Pdprd", "The display overflows"},
    {"CODERWD", "Its code reward", kDecimal, "", true},
    {"Code", "The hidden code", kHex, "play_check.code", true},
};

const Rows kPointsRows{
    {"EQ", "The displays that equal BRWD", kBinary, "points_calculation.adjacency.eq"},
    {"UNENCNSD", "Those in the run", kBinary, "points_calculation.adjacency.unencnsd"},
    {"NSD", "The adjacency", kDecimal},
    {"RWD", "The regular reward", kDecimal},
    {"PT", "The player's points so far", kDecimal, "points_calculation.pt"},
    // These include CODERWD. After an addition, that is the reward for adding the digit again.
    {"NPT", "The new points", kDecimal, "", true},
    {"Ptovf", "They pass 255", kBinary, "", true},
};

const Rows kMachinePlayRows{
    {"P2SEL", "The position that Player 2 probes or selects"},
    {"P2add", "Player 2 adds"},
    {"P2played", "Player 2 has played"},
    {"P2skip", "Player 2 skips"},
    {"P2CODE", "The code digits that the machine has discovered", kHex},
};

const Rows kPinRows{
    {"SW", "The switches, with their bounce"},
    {"BTN", "The buttons, with their bounce"},
    {"LD", "The LEDs"},
    {"SEG_N", "Segments CG to CA, active low"},
    {"AN_N", "The anodes of PD3 to PD0, active low"},
};

sim::StateDiagram state_diagram(const sim::Circuit& chip) {
  return {.present = chip.signal("str"),
          .states = {{0, "Reset", 0, 0},
                     {1, "P1 thinks", 1, 0},
                     {2, "P1 points", 2, 0},
                     {3, "Examine", 3, 0},
                     {4, "P2 thinks", 3, 1},
                     {5, "P2 points", 2, 1},
                     {6, "Examine", 1, 1}},
          .transitions = {{0, 1, "BTN3 x 4"},
                          {1, 2, "play"},
                          {1, 4, "skip"},
                          {2, 3, "Sysclk"},
                          {3, 1, "adjacency, BTN3"},
                          {3, 4, "BTN2"},
                          {4, 5, "play"},
                          {4, 6, "skip"},
                          {5, 6, "Sysclk"},
                          {6, 4, "adjacency, BTN2"},
                          {6, 1, "BTN3"}}};
}

}  // namespace

sim::Inspector inspect_chip(const sim::Circuit& chip) {
  const auto probes = [&](Rows rows) { return sim::find_probes(chip, rows); };
  return {.diagram = state_diagram(chip),
          .blocks = {{"control", "Block 1: control", probes(kControlRows)},
                     {"input_output", "Block 2: input and output", probes(kInputOutputRows)},
                     {"human_play", "Block 3: human play", probes(kHumanPlayRows)},
                     {"play_check", "Block 4: play check", probes(kPlayCheckRows)},
                     {"points_calculation", "Block 5: points calculation", probes(kPointsRows)},
                     {"machine_play", "Block 6: machine play", probes(kMachinePlayRows)},
                     {"pins", "Pins", probes(kPinRows)}},
          .tick = chip.signal("p2clk"),
          .tick_name = "P2clk, 48 Hz"};
}

}  // namespace gamechip::ppm
