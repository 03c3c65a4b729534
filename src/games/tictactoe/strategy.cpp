#include "games/tictactoe/strategy.hpp"

#include <cassert>

namespace gamechip::tictactoe {
namespace {

constexpr Cells kCentre = only(5);
constexpr Cells kCorners = only(1) | only(3) | only(7) | only(9);
constexpr Cells kEdges = only(2) | only(4) | only(6) | only(8);

/// Sets of corners, by what each one sees.
struct CornerViews {
  Cells down_a_side = 0;  // An empty edge beside it, and my mark past that.
  Cells beside_them = 0;  // Their mark on an edge beside it, and mine on neither.
  Cells facing_them = 0;  // Their mark in the corner across.
};

CornerViews view_from_corners(Position position) {
  CornerViews views;
  for (const int corner : {1, 3, 7, 9}) {
    Cells beside = 0;
    for (const int edge : {corner < 5 ? 2 : 8, corner % 3 == 1 ? 4 : 6}) {
      beside |= only(edge);
      if ((position.empty() & only(edge)) != 0 && (position.mine & only(2 * edge - corner)) != 0) {
        views.down_a_side |= only(corner);
      }
    }
    if ((position.theirs & beside) != 0 && (position.mine & beside) == 0) {
      views.beside_them |= only(corner);
    }
    if ((position.theirs & only(10 - corner)) != 0) views.facing_them |= only(corner);
  }
  return views;
}

}  // namespace

Threats::Threats(Position position) {
  for (const Cells line : kLines) {
    if ((line & position.theirs) != 0) continue;
    const Cells gaps = line & position.empty();
    if (std::popcount(gaps) == 1) wins |= gaps;
    if (std::popcount(gaps) == 2) {
      doubles |= threats & gaps;
      threats |= gaps;
    }
  }
}

Advice advise(Position position) {
  assert(!position.is_over());
  const Threats mine(position);
  const Threats theirs({position.theirs, position.mine});
  const CornerViews corners = view_from_corners(position);

  struct Rule {
    Cells cells;
    std::string_view reason;
  };
  const std::array rules{
      Rule{mine.wins, "completes a line"},
      Rule{theirs.wins, "blocks a line"},
      Rule{mine.doubles, "makes a double threat"},
      Rule{corners.down_a_side, "makes a threat that must be answered on an edge"},
      Rule{(position.theirs & kEdges) != 0 ? kCentre & mine.threats : 0,
           "makes a threat from the centre"},
      Rule{corners.beside_them, "is a corner beside the opponent's edge"},
      Rule{(position.mine & kCentre) != 0 ? kEdges : 0, "is an edge beside your centre"},
      Rule{kCorners & mine.threats & ~corners.facing_them, "makes a threat from a corner"},
      Rule{kCentre, "is the centre"},
      Rule{kCorners, "is a corner"},
      Rule{kEdges, "is an edge, as all that are left are"},
  };
  const Rule& first = *std::ranges::find_if(
      rules, [&](const Rule& rule) { return (rule.cells & position.empty()) != 0; });
  return {{lowest(first.cells & position.empty())}, first.reason};
}

}  // namespace gamechip::tictactoe
