#include "games/checkers/checkerboard/player.hpp"

#include <algorithm>
#include <thread>

#include "games/checkers/movegen.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers::checkerboard {
namespace {

using test::refuses;

class CheckerBoardPlayer : public testing::Test {
 protected:
  static std::unique_ptr<Player<Game>> make(const std::string& spec) {
    return with_engine_libraries({}).make(PlayerSpec(spec));
  }

  std::unique_ptr<Player<Game>> mock(const std::string& name, const std::string& options = "") {
    const std::string path = folder.write(name + ".so", test::read_file(GAMECHIP_MOCK_ENGINE));
    return make("cb:" + path + options);
  }

  static Game after(std::initializer_list<const char*> moves) {
    Game game;
    for (const char* move : moves) game.play(game.parse(move));
    return game;
  }

  static std::string status_after(Player<Game>& player, const Game& game) {
    player.choose(game);
    Json details;
    player.explain(details);
    EXPECT_EQ(details["engine"], "Mock é\uFFFD");
    return details["status"];
  }

  void expect_one_forfeit(const std::string& name, const std::string& reason,
                          const std::string& options = "") {
    const auto player = mock(name, options);
    player->new_game(1);
    EXPECT_THAT([&] { player->choose(after({"11-15"})); }, refuses<Forfeit>(reason));
    player->new_game(2);
    EXPECT_EQ(player->choose(Game()), legal_moves(Position::start())[0]);
  }

  test::ScratchFolder folder;
};

TEST_F(CheckerBoardPlayer, PlaysAWholeGameOfTheEnginesMoves) {
  const auto player = mock("an engine");
  player->new_game(1);
  for (Game game; game.result() == Result::kUnfinished;) {
    const Move move = player->choose(game);
    ASSERT_EQ(move, legal_moves(game.position())[0]);
    game.play(move);
  }
}

TEST_F(CheckerBoardPlayer, PassesOnItsOptionsAndTheHistory) {
  const auto player = mock("plain", ",time=50ms,book=0,tables=none,hash=64,threads=2,exact=1");
  player->new_game(1);
  EXPECT_THAT(status_after(*player, Game()),
              testing::MatchesRegex("hashsize 64; searchthreads 2; book 0; enable_wld 0; "
                                    "gamehist B:W21,.*,12; 0.05 s, info 3"));
  EXPECT_THAT(status_after(*mock("other", ",tables=" + folder.path().string()), Game()),
              testing::StartsWith("dbpath " + folder.path().string() + "; enable_wld 1;"));
}

TEST_F(CheckerBoardPlayer, SaysWhenAPositionDoesNotFollow) {
  const auto player = mock("plain");
  Game game;
  game.play(player->choose(game));
  game.play(legal_moves(game.position())[0]);
  EXPECT_THAT(status_after(*player, game), testing::EndsWith("0.1 s, info 0"));
  EXPECT_THAT(status_after(*player, Game()), testing::EndsWith("0.1 s, info 1"));
  player->hurry(std::chrono::milliseconds(20));
  EXPECT_THAT(status_after(*player, Game()), testing::EndsWith("0.02 s, info 3"));
}

TEST_F(CheckerBoardPlayer, ACrashForfeitsOneGame) {
  expect_one_forfeit("crashes", "the engine was ended by signal 6 while thinking");
  expect_one_forfeit("exits", "the engine exited with status 7 while thinking");
}

TEST_F(CheckerBoardPlayer, AHangForfeitsOneGame) {
  expect_one_forfeit("hangs", "the engine was still thinking after 3 s", ",timeout=3s");
}

TEST_F(CheckerBoardPlayer, AnIllegalMoveForfeitsOneGame) {
  expect_one_forfeit("cheats", "illegal move: the engine went from W:W21,");
  expect_one_forfeit("passes", "the engine made no move");
}

TEST_F(CheckerBoardPlayer, StopsWhenAskedEvenIfTheEngineDoesNot) {
  std::jthread stop([] {});  // GCC 12 wrongly warns of a plain stop_source.
  stop.request_stop();
  const Game game = after({"11-15"});
  const MoveList moves = legal_moves(game.position());
  for (const char* name : {"ponders", "hangs"}) {
    const auto player = mock(name, ",timeout=10min");
    player->set_stop_token(stop.get_stop_token());
    EXPECT_EQ(std::ranges::count(moves, player->choose(game)), 1);
  }
}

TEST_F(CheckerBoardPlayer, CountsTheEnginesProcessorTime) {
  const auto player = mock("works");
  player->choose(after({"11-15"}));
  EXPECT_GE(player->cpu_time_elsewhere(), std::chrono::milliseconds(19));
}

TEST_F(CheckerBoardPlayer, RefusesWhatIsNoEngine) {
  const auto refusal = [](const std::string& text) { return refuses<InputError>(text); };
  EXPECT_THAT([&] { make("cb:" + folder / "absent.so"); }, refusal("there is no file"));
  EXPECT_THAT([&] { make("cb:"); }, refusal("there is no file"));
  EXPECT_THAT([&] { make("cb:" + folder.write("cake.dll", "MZ" + std::string(900, ' '))); },
              refusal("a Windows DLL"));
  EXPECT_THAT([&] { mock("stillborn"); }, refusal("status 3 while answering \"name\""));
  EXPECT_THAT([&] { mock("italian"); }, refusal("does not play English draughts"));
  EXPECT_THAT([&] { mock("bookish", ",book=0"); }, refusal("ignores \"set book 0\""));
  EXPECT_THAT([&] { mock("bookish", ",threads=2"); }, refusal("ignores \"set searchthreads 2\""));
  EXPECT_THAT([&] { mock("plain", ",boook=0"); }, refusal("did you mean book?"));
  EXPECT_THAT([&] { mock("plain", ",tables=absent"); }, refusal("there is no folder"));
}

}  // namespace
}  // namespace gamechip::checkers::checkerboard
