#include "project/starter/starter.hpp"

#include <gmock/gmock.h>

#include "project/sample_project.hpp"
#include "project/selection.hpp"
#include "testing/errors.hpp"

namespace gamechip::project {
namespace {

std::vector<boards::Board> boards_with_buttons() {
  std::vector<boards::Board> all;
  std::ranges::copy_if(boards::built_in_boards(), std::back_inserter(all),
                       [](const auto& board) { return board.name != "hx8k"; });
  return all;
}

TEST(Starter, NeedsAButton) {
  const auto& all = boards::built_in_boards();
  EXPECT_THAT([&] { make_starter(*std::ranges::find(all, "hx8k", &boards::Board::name)); },
              test::refuses<InputError>("the game needs a button"));
}

TEST(Starter, IsRecognisedAsAProjectForItsBoard) {
  for (const boards::Board& board : boards_with_buttons()) {
    const test::ScratchFolder folder;
    write_starter(make_starter(board), folder.path());
    Project project;
    select_design(Folder(folder.path()), {}, project);
    EXPECT_EQ(project.board, board.name);
    EXPECT_THAT([&] { write_starter(make_starter(board), folder.path()); },
                test::refuses<InputError>("is there already"));
  }
}

TEST(Starter, ScoresAPointOnEveryBoardSlow) {
  for (const boards::Board& board : boards_with_buttons()) {
    SCOPED_TRACE(board.name);
    const test::ScratchFolder folder;
    const Starter starter = make_starter(board);
    write_starter(starter, folder.path());
    const Project project = build(folder.path(), {});
    EXPECT_EQ(test::describe(project.warnings), "");

    const auto powered = project.power_on();
    while (powered->chip().signal("game.light").read() != 1 &&
           powered->now() < std::chrono::seconds(2))
      powered->run_for(std::chrono::milliseconds(100));
    powered->operate(starter.button, true);
    powered->run_for(std::chrono::milliseconds(50));
    EXPECT_EQ(powered->chip().signal("game.score").read(), 1);
    EXPECT_EQ(powered->picture() != nullptr, bool(powered->chip().find("screen.x")));
  }
}

}  // namespace
}  // namespace gamechip::project
