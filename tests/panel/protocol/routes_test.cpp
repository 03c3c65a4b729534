// server_test.cpp has each route as a page sees it.
#include "panel/protocol/routes.hpp"

#include <gmock/gmock.h>

namespace gamechip::panel {
namespace {

/// The test holds the lock, so a route that read its file under the lock would never return.
TEST(Routes, AFileOfGamesIsReadWhileTheBoardRuns) {
  Workspace workspace;
  SharedWorkspace shared(workspace);
  const auto lock = shared.lock();
  const auto post = [&](const char* path, const char* body) {
    return respond(shared, {.method = "POST", .path = path, .body = body}).body;
  };
  EXPECT_THAT(post("/api/games", R"({"game":"nim","moves":["1-1"]})"),
              testing::HasSubstr(R"("moves":1)"));
  EXPECT_THAT(post("/api/game", R"({"game":"nim","moves":["1-9"]})"),
              testing::HasSubstr("line 1: move 1"));
}

}  // namespace
}  // namespace gamechip::panel
