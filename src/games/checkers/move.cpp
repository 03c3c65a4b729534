#include "games/checkers/move.hpp"

namespace gamechip::checkers {

std::vector<Square> Move::path() const {
  if (!is_capture()) return {from(), to()};
  std::vector<Square> squares{from()};
  int index = from_index();
  for (int jump = count(captured()) - 1; jump >= 0; --jump) {
    index += 2 * kDiagonals[route() >> 2 * jump & 3];
    squares.push_back(square_of_index(index));
  }
  return squares;
}

std::string to_string(Move move) {
  std::string text;
  for (const Square square : move.path()) {
    if (!text.empty()) text += move.is_capture() ? 'x' : '-';
    text += std::to_string(square);
  }
  return text;
}

}  // namespace gamechip::checkers
