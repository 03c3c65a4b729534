#include "project/proposal.hpp"

#include <gmock/gmock.h>

#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

/// The summary of the proposal for ports such as "<clk >led:8": inputs and outputs, with widths.
std::vector<std::string> proposed_for(std::string_view declarations) {
  std::vector<Port> ports;
  for (const std::string_view word : words_of(declarations)) {
    const auto pieces = split(word.substr(1), ':');
    Port& port = ports.emplace_back(Port{std::string(pieces.front())});
    const std::size_t width = pieces.size() > 1 ? *parse_unsigned(pieces.back()) : 1;
    for (std::size_t bit = width; bit-- > 0;) {
      port.bits.push_back(
          {.pad = {port.name, bit},
           .index = static_cast<std::int64_t>(bit),
           .name = width > 1 ? port.name + '[' + std::to_string(bit) + ']' : port.name,
           .direction = word[0] == '<' ? PortBit::Direction::kInput : PortBit::Direction::kOutput,
           .is_live = true,
           .is_driven = word[0] == '>'});
    }
  }
  return propose_wiring(ports, {.usual_hz = 50'000'000}).summary;
}

using testing::ElementsAre;

TEST(Proposal, FindsAMonitorUnderItsUsualNames) {
  EXPECT_THAT(proposed_for("<clk_25 >h_sync >v_sync >Rout:8 >Gout:8 >Bout:8 >pixel_clk"),
              ElementsAre("MONITOR on `h_sync, v_sync, Rout[7:0], Gout[7:0], Bout[7:0]`",
                          "25 MHz on `clk_25`"));
  EXPECT_THAT(proposed_for(">VGA_HS >VGA_VS >rgb:8"),
              ElementsAre("MONITOR on `VGA_HS, VGA_VS, rgb[7:5], rgb[4:2], rgb[1:0]`"));
  EXPECT_THAT(
      proposed_for(">o_VGA_HSync >o_VGA_VSync >o_VGA_Red_0 >o_VGA_Red_1 >vgaGreen >vga_b"),
      ElementsAre(
          "MONITOR on `o_VGA_HSync, o_VGA_VSync, o_VGA_Red_1 o_VGA_Red_0, vgaGreen, vga_b`"));
}

TEST(Proposal, TakesTheMoreParticularNameFirst) {
  EXPECT_THAT(proposed_for("<PS2_CLK <PS2_DATA <CLK <key_row:4 >key_col:4 <rst_n <mode >speaker"),
              ElementsAre("KEYBOARD on `PS2_CLK, PS2_DATA`",
                          "KEYPAD on `~key_col[3:0], ~key_row[3:0]`", "BUZZER on `speaker`",
                          "50 MHz on `CLK`", "BUTTONS on `~rst_n`", "SWITCHES on `mode`"));
}

TEST(Proposal, TellsMultiplexedDigitsFromSeparateOnes) {
  EXPECT_THAT(proposed_for(">seg:8 >dig_sel:4"),
              ElementsAre("DISPLAY on `~seg[6:0], ~seg[7], ~dig_sel[3:0]`"));
  EXPECT_THAT(proposed_for(">CA >CB >CC >CD >CE >CF >CG >AN:4"),
              ElementsAre("DISPLAY on `~CG CF CE CD CC CB CA, ~AN[3:0]`"));
  EXPECT_THAT(proposed_for(">HEX0:7 >HEX1:7 <KEY:2"),
              ElementsAre("DISPLAY on `~HEX1[6:0] HEX0[6:0]`", "KEY on `~KEY[1:0]`"));
}

}  // namespace
}  // namespace gamechip::project
