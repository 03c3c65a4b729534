#include "machines/checkers/see_command.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "games/checkers/fen.hpp"
#include "machines/checkers/camera/rendered_game.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

using testing::HasSubstr;

class CheckersSee : public testing::Test {
 protected:
  void photograph(const Position& position) {
    room.table.arrange(position, kBlack, true);
    arguments.add("IMAGE", scratch.write(fmt::format("{}.png", ++taken), to_png(room.picture())));
  }

  /// The corners start at that one.
  std::vector<Json> see(ExitStatus status, std::size_t first_corner = 0) {
    std::string corners;
    for (std::size_t i = 0; i < 4; ++i) {
      const Point corner = room.corners[(first_corner + i) % 4];
      corners += fmt::format("{}{},{}", i == 0 ? "" : ",", corner.x, corner.y);
    }
    arguments.add("--corners", corners);
    arguments.add("--json", "");
    std::stringstream out;
    std::stringstream other;
    EXPECT_EQ(see_command().run(arguments, {other, out, other}), status);
    std::vector<Json> lines;
    for (std::string line; std::getline(out, line);) lines.push_back(parse_json(line));
    return lines;
  }

  test::ScratchFolder scratch;
  Room room{1};
  Arguments arguments;
  int taken = 0;
  Game game;
};

TEST_F(CheckersSee, ReadsAGameWithItsKing) {
  photograph(game.position());
  while (game.position().kings == 0) {
    game.play(legal_moves(game.position())[0]);
    photograph(game.position());
  }
  arguments.add("--out", scratch / "game.pdn");
  const std::vector<Json> lines = see(ExitStatus::kSuccess);
  ASSERT_EQ(lines.size(), game.positions().size());
  EXPECT_EQ(lines.back()["fen"], game.state()["fen"]);
  EXPECT_THAT(lines.back()["fen"].get<std::string>(), HasSubstr("K"));
  EXPECT_THAT(test::read_file(scratch / "game.pdn"), HasSubstr(to_string(game.moves().back())));
}

TEST_F(CheckersSee, GoesOnAfterAHandAndAnIllegalMove) {
  photograph(game.position());
  Position illegal = game.position();
  illegal.put(11, std::nullopt);
  illegal.put(19, Piece{kBlack});
  photograph(illegal);
  game.play(game.parse("11-15"));
  room.hand = {{4, 14}, {3, 3}};
  photograph(game.position());
  room.hand.reset();
  photograph(game.position());
  photograph(game.position());

  const std::vector<Json> lines = see(ExitStatus::kFailure);
  EXPECT_THAT(lines.at(1)["error"].get<std::string>(), HasSubstr("19"));
  EXPECT_TRUE(lines.at(2).contains("error"));
  EXPECT_EQ(lines.at(3)["move"], "11-15");
  EXPECT_EQ(lines.at(4)["fen"], lines.at(3)["fen"]);
}

TEST_F(CheckersSee, TakesNoOtherThingForAKingThatHasMoved) {
  const char* fen = "B:W29,30,31:B1,2,K16";
  arguments.add("--fen", fen);
  Position position = parse_fen(fen);
  photograph(position);
  position.put(16, std::nullopt);
  position.put(20, Piece{kWhite});
  photograph(position);
  EXPECT_TRUE(see(ExitStatus::kFailure).at(1).contains("error"));
}

TEST_F(CheckersSee, RefusesCornersThatStartElsewhere) {
  photograph(game.position());
  EXPECT_THAT(see(ExitStatus::kFailure, 1).at(0)["error"].get<std::string>(), HasSubstr("corners"));
}

TEST_F(CheckersSee, RefusesAFirstPictureThatIsNotTheStart) {
  photograph(game.position().after(game.parse("11-15")));
  EXPECT_THAT(see(ExitStatus::kFailure).at(0)["error"].get<std::string>(),
              HasSubstr("does not show the start: square 15"));
}

}  // namespace
}  // namespace gamechip::checkers
