// What every command promises about the files that it is given.

#include "testing/files.hpp"

#include <gmock/gmock.h>

#include "support/text/text.hpp"
#include "testing/program.hpp"

namespace gamechip::cli {
namespace {

TEST(Files, NoCommandWritesOverAFileThatHasAnotherRole) {
  const test::ScratchFolder folder;
  const std::string kept = folder.write("grades.csv", "student\na\n");
  for (const char* line :
       {"match nim FILE random --save FILE", "match checkers random cb:FILE,time=1ms --csv FILE",
        "tournament checkers random best,network=FILE --html FILE",
        "match nim random random --openings FILE --resume FILE", "run nim FILE --screenshot FILE",
        "run nim - --set player=FILE --trace FILE", "analyze FILE --mark FILE",
        "analyze - --player FILE --mark FILE", "solve mastermind --tree FILE --rom FILE",
        "solve mastermind --check FILE --rom FILE", "grade nim - --roster FILE --out DIR"}) {
    std::vector<std::string> words;
    for (const std::string_view word : words_of(line)) {
      std::string& text = words.emplace_back(word == "DIR" ? folder.path().native() : word);
      if (const auto at = text.find("FILE"); at != std::string::npos) text.replace(at, 4, kept);
    }
    const test::Outcome outcome = test::run_gamechip(words);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, testing::HasSubstr("name the same file")) << line;
    EXPECT_EQ(test::read_file(kept), "student\na\n") << line;
  }
}

TEST(Files, CurlyQuotesAreNamedAsTheCause) {
  EXPECT_THAT(test::run_gamechip({"replay", "-"}, R"({"game":“nim”,"moves":[]})").out,
              testing::HasSubstr("straight, not curly"));
  EXPECT_THAT(
      test::run_gamechip({"grade", "nim", "--rubric", "-"}, "version = 1\ngame = “nim”").err,
      testing::HasSubstr("straight, not curly"));
}

TEST(Files, AJournalResumesAfterAnEditorHasSavedIt) {
  const test::ScratchFolder folder;
  const auto match = [&](const char* games) {
    return test::run_gamechip(
        {"match", "nim", "best", "random", "--games", games, "--resume", folder / "j"});
  };
  match("2");
  folder.write("j", "\xEF\xBB\xBF" + test::read_file(folder / "j"));
  EXPECT_EQ(match("4").status, 0);
  EXPECT_EQ(std::ranges::count(test::read_file(folder / "j"), '\n'), 5);
}

TEST(Files, OneThatIsNamedLikeAPlayerIsNoPlayers) {
  const test::ScratchFolder folder;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  EXPECT_EQ(test::run_gamechip({"match", "nim", "best", "random", "--save", "best"}).status, 0);
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace gamechip::cli
