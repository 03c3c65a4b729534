#include "project/starter/starter.hpp"

#include <gmock/gmock.h>

#include "project/sample_project.hpp"
#include "project/selection.hpp"
#include "testing/errors.hpp"

namespace gamechip::project {
namespace {

TEST(Starter, IsRecognisedAsAProjectForItsBoard) {
  for (const boards::Board& board : boards::built_in_boards()) {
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
  for (const boards::Board& board : boards::built_in_boards()) {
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
