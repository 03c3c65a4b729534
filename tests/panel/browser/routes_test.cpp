// server_test.cpp has each route as a page sees it.
#include "panel/browser/routes.hpp"

#include <gmock/gmock.h>

namespace gamechip::panel {
namespace {

/// The board stands still during the work at the desk, so a large file must not be read then.
TEST(Routes, AFileOfGamesIsReadBeforeTheDeskIsNeeded) {
  for (const auto& [path, answer] :
       {std::pair{"/api/games", R"("moves":1)"}, std::pair{"/api/game", "Loaded 1 move"}}) {
    HttpRequest request{
        .method = "POST", .path = path, .body = R"({"game":"nim","moves":["1-1"]})"};
    const DeskWork work = route(request);
    request.body.assign(request.body.size(), '?');
    Desk desk;
    EXPECT_THAT(work(desk).body, testing::HasSubstr(answer));
  }
}

}  // namespace
}  // namespace gamechip::panel
