#include <gmock/gmock.h>

#include "project/sample_project.hpp"

namespace gamechip::project {
namespace {

/// "NAME=held key or character" for each switch and button that the design uses.
std::string keys_of(const Project& project) {
  std::vector<std::string> keys;
  for (const sim::Part& part : project.wiring.parts) {
    if (part.kind != "buttons" && part.kind != "switches") continue;
    for (const sim::Element& each : part.elements) {
      if (!each.unused)
        keys.push_back(each.name + '=' +
                       (each.held_key.empty() ? std::string{each.key} : each.held_key));
    }
  }
  return fmt::to_string(fmt::join(keys, " "));
}

constexpr std::string_view kPong = R"(
  module pong(input left_up, left_down, right_up, right_down, reset, output led);
    assign led = ^{left_up, left_down, right_up, right_down, reset};
  endmodule)";

TEST(Keys, FollowThePortsNamesOnAKnownBoard) {
  const test::SampleProject folder{
      {"pong.v", kPong},
      {"pong.xdc",
       test::xdc("left_up=T18 left_down=W19 reset=U18 right_up=T17 right_down=U17 led=U16")}};
  const Project project = build(folder.path(), {});
  EXPECT_EQ(keys_of(project), "BTNU=ArrowUp BTNL=ArrowDown BTNC=c BTNR=KeyW BTND=KeyS");
  const auto board = project.power_on();
  const sim::Board::Spot centre = board->locate("BTNC");
  EXPECT_EQ(centre.mounted->part.elements[*centre.element].caption, "reset");
}

TEST(Keys, AreGivenToEveryProposedControl) {
  const test::SampleProject folder{{"game.v", R"(
    module game(input fire, btn_left, rst, input [1:0] sw, output led);
      assign led = ^{fire, btn_left, rst, sw};
    endmodule)"}};
  EXPECT_EQ(keys_of(build(folder.path(), {})), "SW1=1 SW0=0 BTN_LEFT=ArrowLeft FIRE=Enter RST=r");
}

}  // namespace
}  // namespace gamechip::project
