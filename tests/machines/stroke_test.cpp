#include "machines/stroke.hpp"

#include <gtest/gtest.h>

namespace gamechip {
namespace {

TEST(Stroke, IsAnAction) {
  const Stroke stroke{{160, 352}, {0, 7}};
  EXPECT_EQ(stroke.action(), "stroke 160,352 0,7");
  EXPECT_EQ(Stroke::from_action(stroke.action()), stroke);
}

TEST(Stroke, IsNoOtherAction) {
  for (const char* action : {"", "11-15", "stroke", "stroke 1,2", "stroke 1 2", "stroke -1,2 3,4",
                             "stroke 1,2,3 4,5", "stroke 1,2 3,99999999999", "drag 1,2 3,4"}) {
    EXPECT_EQ(Stroke::from_action(action), std::nullopt) << action;
  }
}

}  // namespace
}  // namespace gamechip
