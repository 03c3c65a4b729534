#include "boards/board.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "boards/board_file.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::boards {
namespace {

using test::refuses;
using testing::ElementsAre;

Board board_named(const std::string& name) {
  std::istringstream nothing;
  return find_board(name, nothing);
}

/// A fixture, with one piece of its text changed.
Board changed_fixture(const std::string& name, const std::string& piece,
                      const std::string& changed) {
  std::string text = test::read_file(test::source_path("tests/fixtures/" + name));
  text.replace(text.find(piece), piece.size(), changed);
  LineReader lines = LineReader::from_text(text, "bench.toml");
  return read_board(lines);
}

const sim::Part& part_named(const Board& board, const std::string& name) {
  const auto part = std::ranges::find(board.wiring.parts, name, &sim::Part::name);
  if (part == board.wiring.parts.end()) throw Failure("{} has no {}", board.name, name);
  return *part;
}

/// The package pins of one wire, from the highest bit.
std::string balls_of(const Board& board, const std::string& part, const std::string& device_pin) {
  std::string balls;
  for (const sim::Wire& wire : part_named(board, part).wires) {
    if (wire.device_pin != device_pin) continue;
    for (const Pin* pin : board.pins_of(wire)) balls += (balls.empty() ? "" : " ") + pin->ball;
  }
  return balls;
}

TEST(BoardFile, VersionOneIsRead) {
  const Board board = board_named(test::source_path("tests/fixtures/board-v1.toml"));
  EXPECT_EQ(board.title, "Bench board");
  EXPECT_EQ(board.pins.size(), 29);
  EXPECT_EQ(board.find("A.7")->ball, "87");
  EXPECT_EQ(board.find("A.5"), nullptr);
  EXPECT_THAT(board.places.at("nim").at("take_n[2:0]"), ElementsAre("C.1", "C.2", "C.3"));
}

TEST(BoardFile, MistakesAreRefusedAtTheirLines) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"version = 1", "version = 3", "line 1: the board is of version 3"},
      {"hx1k", "hx9k", "line 6: "},
      {"tq144", "--run=x", "line 7: \"--RUN=X\" is not a word"},
      {"active_low", "activelow", "line 15: "},
      {"D1..D4", "D1..E4", "line 16: \"D1..E4\" is not a range"},
      {"D1..D4", "D1..D99999999999", "line 16: "},
      {"D1..D4", "D1..D5", "line 17: this group has 5 labels and 4 pins"},
      {"D1..D4", "D1 D2 D3 [exec]", "line 16: \"[EXEC]\" is not a word"},
      {"99 98", "21 98", "line 17: OSCILLATOR and D1 are both on the pin 21"},
      {"SPARE", "d1", "line 23: there is a label D1 already"},
      {"= \"C.8", "= \"C.9", "line 36: the board has no pin labelled C.9"},
  };
  for (const auto& mistake : mistakes)
    EXPECT_THAT([&] { changed_fixture("board-v1.toml", mistake[0], mistake[1]); },
                refuses<InputError>(mistake[2]));
}

TEST(BoardFile, BuiltInBoardsGoByTheirUsualNames) {
  EXPECT_EQ(board_named("Nexys 4 DDR").name, "nexys-a7");
  EXPECT_EQ(board_named("nexysa7").name, "nexys-a7");
  EXPECT_EQ(board_named("Basys-3").name, "basys3");
  EXPECT_THAT([] { board_named("hx8"); }, refuses<InputError>("hx8k"));
  EXPECT_THAT([] { board_named("absent.toml"); }, refuses<InputError>("absent.toml"));
}

TEST(BoardFile, VersionTwoIsRead) {
  const Board board = board_named(test::source_path("tests/fixtures/board-v2.toml"));
  EXPECT_EQ(board.oscillators.at(1).hz, 27'000'000);
  EXPECT_EQ(board.wiring.colour, "#1d6b3c");
  EXPECT_EQ(board.wiring.fixtures.at(0).label, "FPGA");

  const sim::Part& keys = part_named(board, "KEY");
  EXPECT_TRUE(keys.is_debounced);
  EXPECT_EQ(keys.elements.at(1).held_key, "ArrowRight");
  EXPECT_EQ(keys.elements.at(1).key, 'd');
  EXPECT_EQ(balls_of(board, "KEY", "contacts"), "A1 A2");
  EXPECT_EQ(board.at_ball("A2")->label, "KEY0");
  EXPECT_EQ(board.at_ball("A2")->kind, Kind::kButton);
  EXPECT_TRUE(board.at_ball("A2")->rests_high);
  EXPECT_EQ(board.at_ball("A2")->standard, "2.5 V");

  EXPECT_EQ(balls_of(board, "KEYBOARD", "clock_drive"), "C1");
  EXPECT_EQ(balls_of(board, "BUZZER", "pin"), "D4");
  EXPECT_EQ(board.at_ball("D4")->kind, Kind::kHeader);
  EXPECT_EQ(board.at_ball("E2")->group, "SDRAM");
}

TEST(BoardFile, MistakesInPartsAreRefused) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"0 4 12 5", "0 4 12", "place takes 4 numbers"},
      {"0 4 12 5", "30 4 12 5", "no place on a board whose size is 40 by 10"},
      {"\"ad\"", "\"a\"", "keys takes an ASCII character for each element"},
      {", \"ArrowRight\"", "", "held_keys takes 2 texts"},
      {"debounced", "cross", "a cross has five buttons"},
      {"A1 A2", "A1 -", "a device needs a pin for each label"},
      {"A1 A2", "A1 D1", "J1.1 and KEY0 are both on the pin D1"},
      {"on = \"J1.4", "on = \"J1.5", "the board has no pin labelled J1.5"},
      {"name = \"BUZZER", "name = \"KEY", "there is a part KEY already"},
      {"\"buzzer", "\"siren", "unknown kind of device"},
      {"wires.pin", "wires.leg", "line 51: a device of the kind buzzer has no pin"},
      {"#1d6b3c", "url(x)", "a board's colour is like"},
      {"2.5 V", "[exec x]", "is not the name of an I/O standard"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { changed_fixture("board-v2.toml", mistake[0], mistake[1]); },
                refuses<InputError>(mistake[2]));
  }
}

TEST(BuiltInBoards, AVariantDiffersInItsDevice) {
  EXPECT_EQ(board_named("nexys-a7").device, "xc7a100t");
  EXPECT_EQ(board_named("Nexys A7 50T").device, "xc7a50t");
}

TEST(BuiltInBoards, HaveTheMakersPins) {
  EXPECT_EQ(balls_of(board_named("basys3"), "BTN", "contacts"), "T18 W19 U18 T17 U17");
  EXPECT_EQ(balls_of(board_named("nexys-a7"), "RGB", "red"), "N16 N15");
  EXPECT_EQ(balls_of(board_named("de10-lite"), "DISPLAY", "points"), "L19 F17 D22 A19 A16 D15");
  EXPECT_EQ(balls_of(board_named("de1-soc"), "KEY", "contacts"), "Y16 W15 AA15 AA14");
  EXPECT_EQ(balls_of(board_named("nexys3"), "MONITOR", "blue"), "T7 R7");
  EXPECT_EQ(balls_of(board_named("icebreaker"), "MONITOR", "red"), "4 3 2 48");
  // An unused BLANK_N is pulled up, so the picture shows.
  EXPECT_TRUE(board_named("de1-soc").find("VGA_BLANK_N")->rests_high);
}

TEST(BuiltInBoards, NothingOverlapsAndNoKeyOrNameHasTwoUses) {
  for (const Board& board : built_in_boards()) {
    std::vector<std::pair<std::string, sim::Place>> places;
    std::set<std::string> taken;
    places.reserve(board.wiring.fixtures.size());
    for (const sim::Fixture& each : board.wiring.fixtures)
      places.emplace_back(each.label, each.place);
    for (const sim::Part& part : board.wiring.parts) {
      places.emplace_back(part.name, part.place);
      for (const sim::Element& element : part.elements) {
        for (const std::string& use :
             {element.name, element.held_key, std::string(element.key != 0, element.key)})
          EXPECT_TRUE(use.empty() || taken.insert(use).second) << board.name << ": " << use;
      }
    }
    for (auto first = places.begin(); first != places.end(); ++first) {
      for (auto second = first + 1; second != places.end(); ++second) {
        const sim::Place& a = first->second;
        const sim::Place& b = second->second;
        EXPECT_FALSE(a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
                     b.y < a.y + a.height)
            << board.name << ": " << first->first << " and " << second->first;
      }
    }
  }
}

}  // namespace
}  // namespace gamechip::boards
