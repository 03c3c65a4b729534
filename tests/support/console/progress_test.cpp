#include "support/console/progress.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace gamechip {
namespace {

TEST(ProgressBar, StaysQuietAtFirstAndSparseInALog) {
  using namespace std::chrono_literals;
  std::stringstream out;
  std::stringstream err;
  const Console console{out, out, err};
  ProgressBar bar(console, "solving");
  const auto start = ProgressBar::Clock::now();

  bar.update(0.1, "", start - 1h);
  EXPECT_EQ(err.str(), "");
  bar.update(0.5, "3 left", start + 2s);
  bar.update(0.6, "2 left", start + 3s);
  EXPECT_TRUE(err.str().starts_with("solving [##########..........]  50% 0:")) << err.str();
  EXPECT_TRUE(err.str().ends_with("  3 left\n")) << err.str();
  EXPECT_EQ(out.str(), "");
}

}  // namespace
}  // namespace gamechip
