#include "machines/mastermind/wiring.hpp"

#include <fmt/core.h>

namespace gamechip::mastermind {
namespace {

/// The three switches of one digit, counting from the left.
sim::Part digit_switches(int digit, std::string_view keys) {
  const int top = 11 - 3 * digit;
  const auto element = [&](int i) {
    return sim::Element{fmt::format("SW{}", top - i), std::to_string(4 >> i), keys[i]};
  };
  return {.kind = "switches",
          .name = fmt::format("DIGIT{}", digit + 1),
          .caption = fmt::format("Digit {}", digit + 1),
          .place = {15 + 16 * digit, 10, 15, 6},
          .wires = {{"contacts", fmt::format("sw[{}:{}]", top, top - 2)}},
          .elements = {element(0), element(1), element(2)}};
}

sim::Part hint_leds(const std::string& name, const char* caption, const char* pin, int x,
                    const char* colour) {
  return {.kind = "leds",
          .name = name,
          .caption = caption,
          .place = {x, 6, 12, 4},
          .wires = {{"lamps", pin}},
          .elements = {{name + "2", "4"}, {name + "1", "2"}, {name + "0", "1"}},
          .colour = colour};
}

sim::Part lamp(const char* name, const char* caption, const char* pin, sim::Place place,
               const char* colour) {
  return {.kind = "leds",
          .name = name,
          .caption = caption,
          .place = place,
          .wires = {{"lamps", pin}},
          .elements = {{name}},
          .colour = colour};
}

}  // namespace

sim::Wiring board_wiring() {
  return {.width = 78,
          .height = 16,
          .parts = {
              {.kind = "digits",
               .name = "DISPLAY",
               .caption = "Guesses made, and the switches",
               .place = {0, 0, 47, 6},
               .wires = {{"segments", "seg_n", true}, {"anodes", "an_n", true}},
               .elements = {{"AN7"}, {"AN6"}, {"AN5"}, {"AN4"}, {"AN3"}, {"AN2"}, {"AN1"}, {"AN0"}},
               .colour = "red"},
              {.kind = "lcd",
               .name = "LCD",
               .caption = "Guesses and hints",
               .place = {49, 0, 20, 5},
               .wires = {{"rs", "lcd_rs"}, {"e", "lcd_e"}, {"data", "lcd_data"}},
               .elements = {{"LINE1"}, {"LINE2"}},
               .colour = "green"},
              hint_leds("RR", "Right place", "led_rr", 0, "red"),
              hint_leds("RW", "Wrong place", "led_rw", 13, "blue"),
              lamp("WON", "Won", "led_won", {26, 6, 5, 4}, "green"),
              lamp("LOST", "Lost", "led_lost", {32, 6, 6, 4}, "red"),
              lamp("REFUSED", "Refused", "led_refused", {39, 6, 8, 4}, "amber"),
              {.kind = "buttons",
               .name = "RESET",
               .caption = "Reset",
               .place = {71, 0, 7, 5},
               .wires = {{"contacts", "reset_n", true}},
               .elements = {{"RESET", "", 'x'}},
               .colour = "red"},
              {.kind = "buttons",
               .name = "BUTTONS",
               .caption = "Pages and turns",
               .place = {49, 5, 29, 5},
               .wires = {{"contacts", "btn"}},
               .elements = {{"BTNL", "back", ','},
                            {"BTNC", "guess", 'c'},
                            {"BTNR", "next", '.'},
                            {"BTNU", "draw", 'v'}}},
              {.kind = "switches",
               .name = "MODE",
               .caption = "Code, breaker",
               .place = {0, 10, 14, 6},
               .wires = {{"contacts", "sw_mode"}},
               .elements = {{"SW15", "store", 'z'}, {"SW14", "machine", 'm'}}},
              digit_switches(0, "qwe"),
              digit_switches(1, "asd"),
              digit_switches(2, "uio"),
              digit_switches(3, "jkl"),
          }};
}

}  // namespace gamechip::mastermind
