#include "boards/identify.hpp"

#include <gmock/gmock.h>

#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

/// The names of the boards for pins such as "clk=W5 led=U16 led=E19". A repeated port is a bus.
std::string boards_for(PinFormat format, std::string_view pins, std::string_view part = "") {
  PinFile file{.format = format};
  for (const std::string_view word : words_of(pins)) {
    const std::vector<std::string_view> sides = split(word, '=');
    file.assignments.push_back({.port = std::string(sides[0]), .ball = std::string(sides[1])});
  }
  std::string names;
  for (const Board* board : identify_board(file, part))
    names += (names.empty() ? "" : " ") + board->name;
  return names;
}

TEST(Identify, ThePinsAloneTellBoardsWithOneFpgaApart) {
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=E3 led=H17 led=K15 sw=J15"), "nexys-a7");
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=E3 led=T8 led=V9 sw=U9"), "nexys4");
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=E3 led=H5 led=J5 sw=A8"), "arty-a7");
  EXPECT_EQ(boards_for(PinFormat::kXdc, "a=V17 b=V16 y=U16"), "basys3");
  EXPECT_EQ(boards_for(PinFormat::kPcf, "clk=15 led=56"), "go-board");
}

TEST(Identify, ThePartDecidesWhereThePinsCannot) {
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=E3"), "arty-a7 nexys-a7 nexys4");
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=E3", "xc7a50ticsg324-1L"), "nexys-a7");
  EXPECT_EQ(boards_for(PinFormat::kQsf, "clk=AF14", "5CSEMA5F31C6"), "de1-soc");
}

TEST(Identify, AMistypedPinLeavesTheBoardKnown) {
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=W5 led=Z99", "xc7a35tcpg236-1"), "basys3");
  EXPECT_EQ(boards_for(PinFormat::kXdc, "clk=W5 sw=V17 led=Z99"), "basys3");
}

TEST(Identify, AnotherBoardIsNotTakenForOneOfOurs) {
  EXPECT_EQ(boards_for(PinFormat::kQsf, "clk=23 led=87 led=86", "EP4CE6E22C8"), "");
  // A Spartan-3E Starter Kit, which has the FPGA of a Nexys 2.
  EXPECT_EQ(boards_for(PinFormat::kUcf, "clk=C9 led=F12 led=E12 led=E11 led=F11 sw=L13 sw=L14",
                       "xc3s500e-4fg320"),
            "");
  // A Cmod A7, which has the FPGA of a Basys 3.
  EXPECT_EQ(boards_for(PinFormat::kXdc, "sysclk=L17 led=A17 led=C16 btn=A18", "xc7a35tcpg236-1"),
            "");
}

TEST(Identify, EveryBoardIsKnownByItsOwnPins) {
  const std::map<Family, PinFormat> formats{
      {Family::kIce40, PinFormat::kPcf},   {Family::kXilinx7, PinFormat::kXdc},
      {Family::kSpartan, PinFormat::kUcf}, {Family::kIntel, PinFormat::kQsf},
      {Family::kGowin, PinFormat::kCst},   {Family::kTinyTapeout, PinFormat::kTinyTapeout}};
  for (const Board& board : built_in_boards()) {
    std::string pins = "clk=" + board.oscillators.front().pin.ball;
    for (const Pin& pin : board.pins) {
      if (is_contact(pin.kind) || is_output(pin.kind)) pins += " " + pin.group + "=" + pin.ball;
    }
    EXPECT_EQ(boards_for(formats.at(board.family), pins), board.name);
  }
}

}  // namespace
}  // namespace gamechip::boards
