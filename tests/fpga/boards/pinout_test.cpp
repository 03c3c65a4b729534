#include "fpga/boards/pinout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "boards/board_file.hpp"
#include "fpga/boards/clocks.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::fpga {
namespace {

using test::refuses;
using testing::ElementsAre;

Board board_named(const std::string& name) {
  std::istringstream nothing;
  return boards::find_board(name, nothing);
}

/// The fixture, with one piece of its text changed.
Board bench_board(const std::string& piece = "", const std::string& changed = "") {
  std::string text = test::read_file(test::source_path("tests/fixtures/board-v1.toml"));
  text.replace(text.find(piece), piece.size(), changed);
  LineReader lines = LineReader::from_text(text, "bench.toml");
  return boards::read_board(lines);
}

Connection connection_of(const Pinout& pinout, const std::string& net) {
  const auto found = std::ranges::find(pinout.connections, net, &Connection::net);
  if (found == pinout.connections.end()) throw Failure("{} has no pin", net);
  return *found;
}

TEST(Pinout, EveryChipFitsTheLargerBoardsWithNoPinUsedTwice) {
  for (const std::string& machine : chip_names()) {
    for (const char* board : {"hx8k", "basys3", "nexys-a7"}) {
      const Pinout pinout = assign_pins(find_chip(machine), board_named(board));
      std::set<std::string> balls;
      for (const Connection& connection : pinout.connections)
        EXPECT_TRUE(balls.insert(connection.pin.ball).second) << machine << " on " << board;
      for (const std::string& name : pinout.left_out)
        EXPECT_TRUE(board == std::string("basys3") && name.ends_with("[7:4]")) << name;
    }
  }
}

TEST(Pinout, EveryBoardTakesAChipOrSaysWhatItLacks) {
  std::vector<std::string> refused;
  for (const Board& board : boards::built_in_boards()) {
    for (const std::string& machine : chip_names()) {
      try {
        std::set<std::string> balls;
        for (const Connection& each : assign_pins(find_chip(machine), board).connections)
          EXPECT_TRUE(balls.insert(each.pin.ball).second) << machine << " on " << board.name;
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), testing::HasSubstr("needs at least"));
        if (board.family != Family::kTinyTapeout) refused.push_back(machine + " " + board.name);
      }
    }
  }
  EXPECT_THAT(refused,
              ElementsAre("checkers go-board", "mastermind go-board", "ppm go-board",
                          "checkers icebreaker", "mastermind icebreaker", "tictactoe icebreaker"));
}

TEST(Pinout, ABoardsOwnPartsComeBeforeItsHeaders) {
  const auto on_headers = [](const char* machine, const char* board) {
    std::set<std::string> ports;
    for (const Connection& each : assign_pins(find_chip(machine), board_named(board)).connections) {
      if (each.pin.kind == Kind::kHeader) ports.insert(each.signal.port);
    }
    return ports;
  };
  for (const char* board : {"basys2", "nexys3", "de0", "de10-lite", "de1-soc", "de2-115"}) {
    EXPECT_THAT(on_headers("nim", board), testing::IsEmpty()) << board;
    EXPECT_THAT(on_headers("ppm", board), testing::IsEmpty()) << board;
  }
  EXPECT_THAT(on_headers("tictactoe", "de2-115"), testing::IsEmpty());
  EXPECT_THAT(on_headers("nim", "go-board"),
              ElementsAre("misere_sw", "reset_n", "second_starts_sw", "two_players_sw"));
}

TEST(Pinout, TheIcebreakerTakesWhatFitsAndCountsWhatDoesNot) {
  const Board board = board_named("icebreaker");
  EXPECT_THAT(assign_pins(find_chip("ppm"), board).left_out, ElementsAre("ld[3]"));
  EXPECT_EQ(assign_pins(find_chip("nim"), board).left_out.size(), 3);
  EXPECT_THAT([&] { assign_pins(find_chip("tictactoe"), board); },
              refuses<InputError>("needs at least 34 pins, but the iCEBreaker has only 27"));
}

TEST(Pinout, AContactOnAHeaderClosesToGround) {
  const Board board = board_named("hx8k");
  const Connection active_high = connection_of(assign_pins(find_chip("ppm"), board), "btn[0]");
  EXPECT_TRUE(active_high.pulled_up() && active_high.inverted());
  const Connection active_low = connection_of(assign_pins(find_chip("nim"), board), "done_n");
  EXPECT_TRUE(active_low.pulled_up() && !active_low.inverted());
}

TEST(Pinout, ATrainerBoardUsesItsOwnPartsInTheirOwnSense) {
  const Pinout pinout = assign_pins(find_chip("nim"), board_named("basys3"));
  const Connection done = connection_of(pinout, "done_n");
  EXPECT_EQ(done.pin.ball, "U17");
  EXPECT_TRUE(done.inverted() && !done.pulled_up());
  const Connection segment_a = connection_of(pinout, "seg_n[0]");
  EXPECT_EQ(segment_a.pin.ball, "W7");
  EXPECT_FALSE(segment_a.inverted());
  EXPECT_EQ(connection_of(pinout, "vga_rgb[11]").pin.ball, "N19");
}

TEST(Pinout, AFileOfVersionOneWithDigilentsLabelsIsPlayedAsThatBoard) {
  const Board own = board_named(test::source_path("tests/fixtures/board-v1-nexys.toml"));
  const auto pins_on = [](const Board& board, const std::string& machine) {
    std::map<std::string, std::tuple<std::string, std::string, bool>> pins;
    for (const Connection& each : assign_pins(find_chip(machine), board).connections)
      pins[each.net()] = {each.pin.ball, each.pin.standard, each.inverted()};
    return pins;
  };
  for (const std::string& machine : chip_names())
    EXPECT_EQ(pins_on(own, machine), pins_on(board_named("nexys-a7"), machine)) << machine;
}

TEST(Pinout, ABoardsOwnPlacesComeFirstAndAreChecked) {
  const Chip nim = find_chip("nim");
  const Pinout pinout = assign_pins(nim, bench_board());
  EXPECT_EQ(connection_of(pinout, "take_n[0]").pin.label, "C.3");
  EXPECT_TRUE(connection_of(pinout, "turn[1]").inverted());

  const auto with = [&](const char* piece, const char* changed) {
    return [=] { assign_pins(nim, bench_board(piece, changed)); };
  };
  EXPECT_THAT(with("= \"C.8", "= \"D1"), refuses("cannot be on D1"));
  EXPECT_THAT(with("= \"C.8", "= \"C.1"), refuses("C.1 is given to done_n, and to another"));
  EXPECT_THAT(with("= \"C.8", "= \"C.7 C.8"), refuses("needs 1 pin, and is given 2"));
  EXPECT_THAT(with("done_n", "done"), refuses("nim signal"));
  EXPECT_THAT(with("places.nim", "places.nym"), refuses("places: unknown machine"));
}

// IceStorm's icepll gives the same frequencies.
TEST(Clocks, APllComesAsNearAsItCan) {
  const auto made = [](const char* board, std::int64_t hz) {
    return make_clock(board_named(board), "clk", hz, hz);
  };
  EXPECT_FALSE(made("hx8k", 12'000'000).pll);
  EXPECT_EQ(made("hx8k", 27'000'000).hz, 27'000'000);
  EXPECT_EQ(made("hx8k", 65'000'000).hz, 65'250'000);
  EXPECT_EQ(made("hx8k", 100'000'000).required_mhz(), 100.5);
  EXPECT_EQ(made("hx8k", 25'175'000).hz, 25'125'000);
  EXPECT_EQ(made("hx8k", 25'175'000).required_mhz(), 25.175);
  EXPECT_EQ(made("basys3", 65'000'000).hz, 65'000'000);
  EXPECT_NEAR(in_mhz(made("basys3", 25'175'000).hz), 25.175, 0.02);
  EXPECT_EQ(made("de10-lite", 65'000'000).hz, 65'000'000);
  EXPECT_EQ(made("nexys3", 25'175'000).hz, 25'000'000);
  EXPECT_EQ(made("tang-nano-9k", 65'000'000).hz, 64'800'000);
  EXPECT_FALSE(made("go-board", 12'000'000).pll);
}

}  // namespace
}  // namespace gamechip::fpga
