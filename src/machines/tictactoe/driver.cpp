#include "machines/tictactoe/driver.hpp"

#include <utility>

#include "support/text/text.hpp"

namespace gamechip::tictactoe::driver {
namespace {

using namespace std::chrono_literals;

/// Slow enough to watch.
constexpr Duration kPace = 100ms;

}  // namespace

std::string key_name(char cap) {
  if (cap == '*') return "STAR";
  return cap == '#' ? "HASH" : fmt::format("KEY{}", cap);
}

sim::Script type(std::string_view caps) {
  sim::Script script(kPace);
  for (const char cap : caps) script.press(key_name(cap));
  return script;
}

sim::Script make_move(Move move) {
  return type(fmt::format("{}#", move.cell)).expect("REFUSED", "off");
}

Marks glance(const sim::Board& board) {
  const std::string picture = board.read("MATRIX");
  const std::vector<std::string_view> rows = split(picture, '/');
  Marks marks;
  for (int cell = 1; cell <= kCells; ++cell) {
    const int top = (cell - 1) / 3 * 3;
    const int left = (cell - 1) % 3 * 3;
    const std::string dots =
        fmt::format("{}{}", rows.at(top).substr(left, 2), rows.at(top + 1).substr(left, 2));
    if (dots == "G..G") marks.noughts |= only(cell);
    if (dots == ".RR.") marks.crosses |= only(cell);
  }
  return marks;
}

Observation observe(sim::Board& board) {
  Marks marks;
  for (int look = 0; look < 4; ++look) {
    board.run_for(130ms);
    const Marks seen = glance(board);
    marks = {marks.noughts | seen.noughts, marks.crosses | seen.crosses};
  }

  // The USER light stays with whoever made the last move of a finished game.
  const bool won = board.read("WIN") == "on";
  const bool drawn = board.read("STATUS") == "Draw";
  const bool odd = std::popcount(marks.noughts | marks.crosses) % 2 == 1;
  const bool user_is_first = odd == (won || drawn);

  Observation seen{marks.noughts, marks.crosses};
  if ((board.read("USER") == "on") == user_is_first) std::swap(seen.first, seen.second);
  if (won) seen.result = user_is_first ? Result::kFirst : Result::kSecond;
  if (drawn) seen.result = Result::kDraw;
  return seen;
}

}  // namespace gamechip::tictactoe::driver
