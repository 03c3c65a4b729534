#include "support/files/atomic_file.hpp"

#include <gtest/gtest.h>

#include "support/computer_fault.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip {
namespace {

namespace fs = std::filesystem;

TEST(AtomicFile, LeavesTheEarlierFileUntilItCommits) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("game", "old");
  {
    AtomicFile abandoned(path);
    abandoned.write(std::string(1 << 20, 'x'));
    EXPECT_EQ(test::read_file(path), "old");
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
  write_atomically(path, "new");
  EXPECT_EQ(test::read_file(path), "new");
}

TEST(AtomicFile, TakesOverAKilledWritersDraftButNotALiveOnes) {
  const test::ScratchFolder folder;
  folder.write(".game.0.part", "left by a killed run");
  {
    AtomicFile first(folder / "game");
    first.write("first");
    write_atomically(folder / "game", "second");
    EXPECT_EQ(test::read_file(folder / "game"), "second");
    first.commit();
  }
  EXPECT_EQ(test::read_file(folder / "game"), "first");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(AtomicFile, KeepsLinksAndPrivacy) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("game", "old");
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(path, folder / "link");
  write_atomically(folder / "link", "new");
  EXPECT_EQ(test::read_file(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(AtomicFile, NamesTheFileAndTheCause) {
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { write_atomically(folder / "absent/game", ""); },
              test::refuses("absent/game: No such file or directory"));
  EXPECT_THAT([] { write_atomically("/dev/full", "x"); },
              test::refuses<ComputerFault>("No space left"));
}

}  // namespace
}  // namespace gamechip
