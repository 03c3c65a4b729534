#include "machines/checkers/wiring.hpp"

#include <algorithm>

namespace gamechip::checkers {

sim::Wiring board_wiring(bool with_camera) {
  sim::Wiring wiring{
      .width = 78,
      .height = 16,
      .parts = {
          {.kind = "monitor",
           .name = "MONITOR",
           .caption = "VGA monitor",
           .place = {0, 0, 32, 16},
           .wires = {{"hsync", "vga_hsync_n", true},
                     {"vsync", "vga_vsync_n", true},
                     {"red", "vga_rgb[11:8]"},
                     {"green", "vga_rgb[7:4]"},
                     {"blue", "vga_rgb[3:0]"}},
           .view = {0, 0, 8 * kSquarePixels, 8 * kSquarePixels}},
          {.kind = "text",
           .name = "DISPLAY",
           .caption = "Clocks",
           .place = {33, 0, 22, 4},
           .wires = {{"address", "text_address"},
                     {"data", "text_data"},
                     {"write", "text_wr_n", true}},
           .colour = "amber"},
          {.kind = "leds",
           .name = "TURN",
           .caption = "To move",
           .place = {55, 0, 12, 4},
           .wires = {{"lamps", "turn"}},
           .elements = {{"YOU"}, {"HOST"}},
           .colour = "green"},
          {.kind = "buttons",
           .name = "ARROWS",
           .caption = "Selector",
           .place = {33, 4, 25, 6},
           .wires = {{"contacts", "arrows"}},
           .elements = {{"UP", "", 'w'}, {"DOWN", "", 's'}, {"LEFT", "", 'a'}, {"RIGHT", "", 'd'}}},
          {.kind = "buttons",
           .name = "PIECES",
           .caption = "Put there",
           .place = {58, 4, 20, 6},
           .wires = {{"contacts", "pieces"}},
           .elements = {{"BTN2", "king", 'k'}, {"BTN1", "man", 'm'}, {"BTN0", "empty", 'n'}},
           .colour = "red"},
          {.kind = "buttons",
           .name = "GAME",
           .caption = "Game",
           .place = {33, 10, 19, 6},
           .wires = {{"contacts", "commands"}},
           .elements = {{"ENTER", "move", 'e'}, {"BACK", "undo", 'z'}, {"RESET", "new", 'x'}},
           .colour = "blue"},
          {.kind = "switches",
           .name = "OPTIONS",
           .caption = "For the next game",
           .place = {52, 10, 26, 6},
           .wires = {{"contacts", "sw"}},
           .elements = {{"WHITE", "side", 'c'},
                        {"BLITZ", "2 min", 'b'},
                        {"UNTIMED", "no limit", 'u'}}},
          {.kind = "fifo",
           .name = "USB",
           .caption = "FT245R",
           .place = {67, 0, 11, 4},
           .wires = {{"rxf", "usb_rxf_n", true},
                     {"txe", "usb_txe_n", true},
                     {"rd", "usb_rd_n", true},
                     {"wr", "usb_wr"},
                     {"data_in", "usb_data_in"},
                     {"data_out", "usb_data_out"},
                     {"drive", "usb_drive"}},
           .elements = {{"RX"}, {"TX"}},
           .colour = "amber"},
      }};
  if (!with_camera) return wiring;

  std::ranges::find(wiring.parts, "OPTIONS", &sim::Part::name)->place.width = 18;
  wiring.parts.push_back({.kind = "switches",
                          .name = "PICTURE",
                          .caption = "VGA",
                          .place = {70, 10, 8, 6},
                          .wires = {{"contacts", "sw_projector"}},
                          .elements = {{"PROJECT", "pieces", 'p'}}});
  return wiring;
}

}  // namespace gamechip::checkers
