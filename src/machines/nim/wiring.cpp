#include "machines/nim/wiring.hpp"

#include <fmt/core.h>

#include "machines/nim/socket.hpp"

namespace gamechip::nim {
namespace {

std::string slice(std::string_view bus, int index, int width) {
  return fmt::format("{}[{}:{}]", bus, (index + 1) * width - 1, index * width);
}

/// The bar, the binary LEDs and the button of one stack.
void add_stack(std::vector<sim::Part>& parts, int index) {
  const int x = 18 * index;
  const std::string n = std::to_string(index + 1);
  std::vector<sim::Element> pieces;
  for (auto piece = kTallestStack; piece > 0; --piece)
    pieces.push_back({fmt::format("S{}L{}", n, piece)});

  parts.push_back({.kind = "bar",
                   .name = "STACK" + n,
                   .caption = n,
                   .place = {x, 0, 6, 10},
                   .wires = {{"lamps", slice("bars", index, kTallestStack)}},
                   .elements = pieces,
                   .colour = "red"});
  parts.push_back({.kind = "leds",
                   .name = "BINARY" + n,
                   .caption = "Binary",
                   .place = {x + 6, 0, 12, 4},
                   .wires = {{"lamps", slice("stacks", index, kStackBits)}},
                   .elements = {{"B" + n + "4", "4"}, {"B" + n + "2", "2"}, {"B" + n + "1", "1"}},
                   .colour = "amber"});
  parts.push_back({.kind = "buttons",
                   .name = "TAKE" + n,
                   .caption = "Stack " + n,
                   .place = {x + 6, 4, 12, 6},
                   .wires = {{"contacts", slice("take_n", index, 1), true}},
                   .elements = {{"TAKE" + n, "take one", n.front()}}});
}

sim::Part button(const sim::Element& element, std::string caption, std::string pin, int x) {
  return {.kind = "buttons",
          .name = element.name,
          .caption = std::move(caption),
          .place = {x, 10, 12, 6},
          .wires = {{"contacts", std::move(pin), true}},
          .elements = {element}};
}

sim::Part slide(const sim::Element& element, std::string caption, std::string pin, int x) {
  return {.kind = "switches",
          .name = element.name,
          .caption = std::move(caption),
          .place = {x, 10, 10, 6},
          .wires = {{"contacts", std::move(pin)}},
          .elements = {element}};
}

}  // namespace

sim::Wiring board_wiring() {
  sim::Wiring wiring{.width = 78, .height = 16};
  for (std::size_t stack = 0; stack < kChipStacks; ++stack) {
    add_stack(wiring.parts, static_cast<int>(stack));
  }
  wiring.parts.insert(wiring.parts.end(),
                      {button({"DONE", "end turn", 'd'}, "Turn", "done_n", 0),
                       button({"RESET", "refill", 'r'}, "Game", "reset_n", 12),
                       {.kind = "leds",
                        .name = "TURN",
                        .caption = "To move",
                        .place = {54, 0, 12, 4},
                        .wires = {{"lamps", "turn"}},
                        .elements = {{"T2", "P2"}, {"T1", "P1"}},
                        .colour = "green"},
                       {.kind = "leds",
                        .name = "WINNER",
                        .caption = "Winner",
                        .place = {66, 0, 12, 4},
                        .wires = {{"lamps", "winner"}},
                        .elements = {{"W2", "P2"}, {"W1", "P1"}},
                        .colour = "blue"},
                       slide({"MISERE", "misere", 'm'}, "Rule", "misere_sw", 24),
                       slide({"TWO", "2 people", 't'}, "Mode", "two_players_sw", 34),
                       slide({"SECOND", "P2 starts", 's'}, "Start", "second_starts_sw", 44),
                       {.kind = "leds",
                        .name = "RULE",
                        .caption = "Misere",
                        .place = {54, 12, 12, 4},
                        .wires = {{"lamps", "misere"}},
                        .elements = {{"RULE", "last loses"}},
                        .colour = "amber"},
                       {.kind = "leds",
                        .name = "REFUSED",
                        .caption = "Button",
                        .place = {66, 12, 12, 4},
                        .wires = {{"lamps", "refused"}},
                        .elements = {{"REFUSED"}},
                        .colour = "red"}});
  return wiring;
}

}  // namespace gamechip::nim
