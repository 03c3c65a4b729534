#include "games/mastermind/tree_file.hpp"

#include <gtest/gtest.h>

#include "games/mastermind/strategy.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::mastermind {
namespace {

using test::refuses;

TreeFile tree_from(const std::string& text) {
  LineReader lines = LineReader::from_text(text, "tree.jsonl");
  return read_tree_file(lines);
}

std::string text_of(const TreeFile& file) {
  std::string text;
  write_tree_file(file, [&](std::string_view line) { text.append(line).append("\n"); });
  return text;
}

TEST(MastermindTreeFile, ReadsAndWritesVersion1) {
  const std::string text =
      test::read_file(test::source_path("tests/fixtures/mastermind-tree-v1.jsonl"));
  const TreeFile file = tree_from(text);
  EXPECT_EQ(file.rules, (Rules{2, 2, true}));
  EXPECT_EQ(replay_tree(file.rules, file.tree).total(), file.total);
  EXPECT_EQ(text_of(file), text);
  EXPECT_EQ(text_of(tree_from("My strategy\n```json\n" + text + "# The end\n```\n")), text);
}

TEST(MastermindTreeFile, EveryExportedTreeComesBackWhole) {
  for (const Rules& rules : {Rules{}, Rules{3, 10, true}}) {
    const TreeFile file{rules, "entropy", solve(rules, kEntropy)};
    EXPECT_TRUE(tree_from(text_of(file)).tree == file.tree);
  }
}

TEST(MastermindTreeFile, ReplayNamesASecretThatTheTreeMisses) {
  StrategyTree tree = solve({}, kOptimal);
  tree.next.erase(tree.next.begin());
  EXPECT_THAT(
      [&] { replay_tree({}, tree); },
      refuses<Failure>("never finds 2567: it stops after guess 1 (1234) gets 0 in the right"));
}

TEST(MastermindTreeFile, NamesTheLineOfAnError) {
  const auto reading = [](const std::string& text) { return [text] { tree_from(text); }; };
  const std::string header = "{\"version\":1,\"pegs\":2,\"colors\":3}\n";
  const std::string root = header + "{\"hints\":[],\"guess\":\"12\"}\n";

  EXPECT_THAT(reading(header), refuses<InputError>("tree.jsonl: the file holds no strategy"));
  EXPECT_THAT(reading(R"({"version":2})"),
              refuses<InputError>("line 1: this strategy has version 2"));
  EXPECT_THAT(reading(R"({"version":1,"game":"ppm"})"),
              refuses<InputError>("not a Mastermind strategy"));
  EXPECT_THAT(reading(R"({"version":1,"pegs":8,"colors":10})"), refuses<InputError>("too large"));
  EXPECT_THAT(reading(header + R"({"hints":[[0,0]],"guess":"12"})"),
              refuses<InputError>("line 2: the first guess must come first"));
  EXPECT_THAT(reading(root + R"({"hints":[],"guess":"12"})"), refuses<InputError>("already gives"));
  EXPECT_THAT(reading(root + R"({"hints":[[0,0],[1,0]],"guess":"12"})"),
              refuses<InputError>("line 3: no earlier line"));
  EXPECT_THAT(reading(root + R"({"hints":[[2,1]],"guess":"12"})"),
              refuses<InputError>("at most 2"));
  EXPECT_THAT(reading(root + R"({"hints":[[0,1]],"guess":"14"})"),
              refuses<InputError>("4 is not allowed"));
}

}  // namespace
}  // namespace gamechip::mastermind
