#include <gmock/gmock.h>

#include "games/checkers/endgame/advice.hpp"
#include "games/checkers/endgame/solver/build.hpp"
#include "games/checkers/engine/play_out.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

class CheckersEngineWithTables : public testing::Test {
 protected:
  void build(int pieces) { endgame::build_tables({.folder = folder_.path(), .pieces = pieces}); }

  std::shared_ptr<const endgame::Tables> open() {
    return std::make_shared<endgame::Tables>(
        folder_.path(), [this](const std::string& fault) { faults_.push_back(fault); });
  }

  const std::filesystem::path& folder() const { return folder_.path(); }
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  test::ScratchFolder folder_;
  std::vector<std::string> faults_;
};

Position scattered(int pieces, Random& random) {
  Position position;
  while (count(position.occupied()) < pieces) {
    const Square square = 1 + random.below(kSquares);
    const Seat side = count(position.occupied()) % 2 == 0 ? kBlack : kWhite;
    if (position.at(square)) continue;
    position.put(square,
                 Piece{side, random.below(2) == 0 || (bit(square) & crowning_row(side)) != 0});
  }
  return position;
}

TEST_F(CheckersEngineWithTables, WinsEveryWonEndingAndHoldsEveryDrawnOneWithNoDepthAtAll) {
  build(4);
  const auto tables = open();
  const std::string hasty = "best,depth=1,hash=1,tables=" + folder().string();
  const std::string careful = "best,depth=4,hash=1,tables=" + folder().string();
  Random random(3);
  std::map<Result, int> results;
  for (int i = 0; i < 60; ++i) {
    const Position position = scattered(3 + i % 2, random);
    const endgame::Value value = tables->probe(position);
    if (value == endgame::Value::kLoss) continue;
    const Result result = play_out(Game(position), hasty, careful);
    EXPECT_EQ(result, value == endgame::Value::kWin ? Result::kFirst : Result::kDraw)
        << to_fen(position);
    ++results[result];
  }
  EXPECT_GE(results[Result::kFirst], 10);
  EXPECT_GE(results[Result::kDraw], 5);
}

TEST_F(CheckersEngineWithTables, ProvesFromOutsideThemOnlyWhatIsTrue) {
  build(3);
  Engine engine({.table_bytes = 1 << 16, .tables = open()});
  const test::ScratchFolder larger;
  endgame::build_tables({.folder = larger.path(), .pieces = 4});
  const auto truth = endgame::open_tables(larger.path().string());

  Random random(4);
  int proofs = 0;
  for (int i = 0; i < 300; ++i) {
    const Position position = scattered(4, random);
    if (legal_moves(position).empty()) continue;
    const Score score = engine.think(Game(position), {.depth = 6}).score;
    if (!is_proven(score) || is_decisive(score)) continue;
    ++proofs;
    EXPECT_EQ(truth->probe(position), score > 0 ? endgame::Value::kWin : endgame::Value::kLoss)
        << to_fen(position);
  }
  EXPECT_GE(proofs, 10);
}

TEST_F(CheckersEngineWithTables, ReportsDamagedOnesAndPlaysAsIfTheyWereAbsent) {
  build(3);
  const Game game(parse_fen("B:WK32:BK1,K2"));
  const Limits limits{.depth = 6};
  EXPECT_TRUE(is_proven(Engine({.tables = open()}).think(game, limits).score));
  EXPECT_THAT(faults(), testing::IsEmpty());

  for (const auto& file : std::filesystem::directory_iterator(folder())) {
    std::filesystem::resize_file(file, file.file_size() / 2);
  }
  const SearchResult found = Engine({.tables = open()}).think(game, limits);
  const SearchResult without = Engine().think(game, limits);
  EXPECT_EQ(found.score, without.score);
  EXPECT_EQ(found.line, without.line);
  EXPECT_THAT(faults(), testing::Contains(testing::HasSubstr(folder().string())));
}

}  // namespace
}  // namespace gamechip::checkers
