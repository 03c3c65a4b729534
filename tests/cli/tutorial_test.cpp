// Follows docs/tutorial.md as a reader would.
//
// A `verilog` block replaces the reader's file, and a `diff` block edits it. A link into
// examples/lab/ says that the file is now that one. In a `console` block each command is run, and
// must print the lines below it, in order; "..." stands for any text.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <regex>

#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"
#include "testing/environment.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

class TutorialReader {
 public:
  /// Of the commands, it runs `new` and those that are named.
  explicit TutorialReader(std::vector<std::string> commands) : commands_(std::move(commands)) {
    commands_.emplace_back("new");
    std::filesystem::current_path(folder_.path());
  }
  ~TutorialReader() {
    std::error_code gone;
    std::filesystem::current_path(home_, gone);
  }
  TutorialReader(const TutorialReader&) = delete;
  TutorialReader& operator=(const TutorialReader&) = delete;

  void read() {
    const std::regex link(R"(\]\(\.\./(examples/lab/[^)]+)\))");
    std::istringstream page(test::read_file(test::source_path("docs/tutorial.md")));
    for (std::string line; std::getline(page, line);) {
      if (std::smatch step; std::regex_search(line, step, link)) {
        EXPECT_EQ(test::read_file(kFile), test::read_file(test::source_path(step.str(1))));
        ++steps;
      }
      if (!line.starts_with("```")) continue;
      std::vector<std::string> block;
      for (std::string inner; std::getline(page, inner) && inner != "```";) block.push_back(inner);
      if (line == "```verilog")
        write_atomically(kFile, fmt::format("{}\n", fmt::join(block, "\n")));
      if (line == "```diff") edit(block);
      if (line == "```console") type(block);
    }
  }

  int steps = 0;
  int commands_run = 0;

 private:
  static constexpr const char* kFile = "ppm_player.v";

  /// A line "@@" divides one change from the next.
  static void edit(std::vector<std::string> diff) {
    std::string text = test::read_file(kFile);
    std::string before;
    std::string after;
    diff.emplace_back("@@");
    for (std::string& line : diff) {
      if (line.empty()) line = " ";
      if (line != "@@") {
        if (line.front() != '+') before += line.substr(1) + '\n';
        if (line.front() != '-') after += line.substr(1) + '\n';
        continue;
      }
      const std::size_t at = text.find(before);
      ASSERT_NE(at, std::string::npos) << before;
      text.replace(at, before.size(), after);
      before = after = "";
    }
    write_atomically(kFile, text);
  }

  void type(const std::vector<std::string>& session) {
    constexpr std::string_view kPrompt = "$ gamechip ";
    std::optional<std::string> unread;
    for (const std::string& line : session) {
      if (line.starts_with(kPrompt)) {
        unread = run(line.substr(kPrompt.size()));
      } else if (unread) {
        expect_line(*unread, line);
      }
    }
  }

  std::optional<std::string> run(const std::string& command) {
    const std::vector<std::string_view> words = split(command, ' ');
    if (std::ranges::count(commands_, words.front()) == 0) return std::nullopt;
    ++commands_run;
    const test::Outcome outcome = test::run_gamechip({words.begin(), words.end()});
    // The program calls itself by the name that started it.
    return std::regex_replace(outcome.out + outcome.err,
                              std::regex(R"('[^'\n]*test_cli'|\S*test_cli)"), "gamechip");
  }

  static void expect_line(std::string& unread, std::string_view line) {
    while (!line.empty()) {
      const std::string_view piece = line.substr(0, line.find("..."));
      const std::size_t at = unread.find(piece);
      ASSERT_NE(at, std::string::npos) << piece << "\nis not in\n" << unread;
      unread.erase(0, at + piece.size());
      line.remove_prefix(std::min(piece.size() + 3, line.size()));
    }
  }

  std::vector<std::string> commands_;
  std::filesystem::path home_ = std::filesystem::current_path();
  test::ScratchFolder folder_;
  test::ScopedVariable cache_{"XDG_CACHE_HOME", folder_ / "cache"};
};

TEST(Tutorial, ItsStepsAreTheExamplesAndScoreWhatItSays) {
  TutorialReader reader({"match"});
  reader.read();
  const std::filesystem::directory_iterator examples(test::source_path("examples/lab"));
  EXPECT_EQ(reader.steps, std::distance(begin(examples), end(examples)));
  EXPECT_GT(reader.commands_run, reader.steps);
}

TEST(TutorialSlow, CheckSaysWhatItQuotes) {
  TutorialReader reader({"check"});
  reader.read();
  EXPECT_GT(reader.commands_run, reader.steps);
}

}  // namespace
}  // namespace gamechip
