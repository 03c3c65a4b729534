#include "support/process/shell.hpp"

#include <gtest/gtest.h>

#include "support/process/process.hpp"

namespace gamechip {
namespace {

TEST(Shell, LeavesAPlainWordAlone) { EXPECT_EQ(shell_word("lab/my-1.v"), "lab/my-1.v"); }

TEST(Shell, AShellReadsAnyWordBack) {
  for (const std::string word : {"", "my lab.v", "it's", R"($HOME `id` "*" \)", "~", "né;&|(#)"}) {
    const Launch shell{.program = "/bin/sh",
                       .arguments = {"-c", "printf '<%s>' " + shell_word(word)}};
    EXPECT_EQ(run_process(shell).output, "<" + word + ">");
  }
}

TEST(Shell, APathIsNeverAnOption) { EXPECT_EQ(shell_path("-a.v"), "./-a.v"); }

}  // namespace
}  // namespace gamechip
