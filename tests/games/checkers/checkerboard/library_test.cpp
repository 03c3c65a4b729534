// libgamechip_checkers.so, as another program would call it.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <thread>

#include "games/checkers/checkerboard/boards.hpp"
#include "games/checkers/checkerboard/player.hpp"
#include "games/checkers/endgame/built_tables.hpp"
#include "games/checkers/engine/players.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers::checkerboard {
namespace {

class CheckerBoardLibrary : public testing::Test {
 protected:
  template <class Function>
  static Function* exported(const char* name) {
    static void* const library = dlopen(GAMECHIP_OWN_ENGINE, RTLD_NOW);
    return reinterpret_cast<Function*>(dlsym(library, name));
  }

  std::string reply_to(const char* command) {
    return exported<EngineCommand>("enginecommand")(command, text.data()) != 0 ? text.data() : "no";
  }

  int move_in(std::string_view fen, double seconds, int play_now = 0, int info = kNewGame) {
    const Position position = parse_fen(fen);
    board = to_board(position);
    return exported<GetMove>("getmove")(&board, colour_code(position.mover), seconds, text.data(),
                                        &play_now, info, 0, &move);
  }

  std::array<char, kReplyBytes> text{};
  Board board{};
  MoveDescription move{};
};

TEST_F(CheckerBoardLibrary, AnswersCommands) {
  EXPECT_THAT(reply_to("name"), testing::StartsWith("gamechip "));
  EXPECT_EQ(reply_to("get protocolversion"), "2");
  EXPECT_EQ(reply_to("get gametype"), "21");
  EXPECT_NE(reply_to("set hashsize 4"), "no");
  EXPECT_EQ(reply_to("set hashsize much"), "no");
  EXPECT_EQ(reply_to("set hashsize 8192"), "no");
  EXPECT_EQ(reply_to("set searchthreads 0"), "no");
  EXPECT_EQ(reply_to("get hashsize"), "4");
  EXPECT_EQ(reply_to("set gamehist B:W1:B9 nonsense"), "no");
  EXPECT_EQ(reply_to(""), "no");
}

TEST_F(CheckerBoardLibrary, MovesOnTheBoardAndKnowsALoss) {
  reply_to("set enable_wld 0");
  move_in("B:W19,K27:B15", 0.01);
  EXPECT_EQ(to_position(board, kWhite), parse_fen("W:W:BK31"));
  EXPECT_EQ(move.jumps, 2);
  EXPECT_EQ(move_in("W:W:BK31", 0.01), kLoss);
}

TEST_F(CheckerBoardLibrary, PlaysNowAndWithoutTablesThatAreAbsent) {
  reply_to("set enable_wld 1");
  reply_to("set dbpath /no/such folder");
  move_in("B:W21-32:B1-12", 3600, 1);
  EXPECT_TRUE(move_between(Position::start(), to_position(board, kWhite)));
  EXPECT_THAT(text.data(), testing::HasSubstr("there are no endgame tables in /no/such"));
}

TEST_F(CheckerBoardLibrary, TakesCommandsDuringASearch) {
  reply_to("set enable_wld 0");
  const std::jthread commander([](const std::stop_token& stop) {
    std::array<char, kReplyBytes> reply{};
    while (!stop.stop_requested()) {
      for (const char* command : {"set hashsize 1", "set gamehist B:W21:B1", "set hashsize 2"})
        exported<EngineCommand>("enginecommand")(command, reply.data());
    }
  });
  move_in("B:W21-32:B1-12", 0.05);
  EXPECT_TRUE(move_between(Position::start(), to_position(board, kWhite)));
}

TEST_F(CheckerBoardLibrary, NamesADamagedTable) {
  const endgame::BuiltTables built(3);
  built.folder.write("0m1k-0m2k.table", "cut short");
  reply_to("set enable_wld 1");
  reply_to(("set dbpath " + built.folder.path().string()).c_str());
  move_in("B:WK32:BK1,K2", 0.001);
  EXPECT_THAT(text.data(), testing::HasSubstr("0m1k-0m2k.table"));
}

TEST_F(CheckerBoardLibrary, RemembersMoreOfAGameThanItIsTold) {
  const auto score_with_history = [&](int info) {
    // Two kings beat one, but not in the one move that the 40-move rule has left.
    std::string history = "set gamehist W:WK28:BK1,K2 28-32";
    for (int i = 0; i < 19; ++i) history += " 1-5 32-28 5-1 28-32";
    reply_to(history.c_str());
    move_in("B:WK32:BK1,K2", 0.05);
    const Position next = to_position(board, kWhite);
    const std::string fen = to_fen(next.after(legal_moves(next)[0]));
    reply_to(("set gamehist " + fen).c_str());
    move_in(fen, 0.05, 0, info);
    return std::string(text.data());
  };
  reply_to("set enable_wld 0");
  EXPECT_THAT(score_with_history(0), testing::StartsWith("score 0,"));
  EXPECT_THAT(score_with_history(kNewGame), testing::Not(testing::StartsWith("score 0,")));
}

TEST_F(CheckerBoardLibrary, DoesNotLoseToRandomMovesAsAPlayer) {
  const Roster<Game> roster = with_engine_libraries(players());
  const std::array seats{
      roster.make(PlayerSpec("random")),
      roster.make(PlayerSpec("cb:" GAMECHIP_OWN_ENGINE ",time=10ms,tables=none,book=0,hash=2"))};
  for (const auto& player : seats) player->new_game(1);
  Game game;
  while (game.result() == Result::kUnfinished)
    game.play(seats.at(index_of(game.to_move()))->choose(game));
  EXPECT_NE(game.result(), Result::kFirst);
}

}  // namespace
}  // namespace gamechip::checkers::checkerboard
