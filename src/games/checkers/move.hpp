// A move of checkers, in one word.
#pragma once

#include <string>
#include <vector>

#include "games/checkers/board.hpp"

namespace gamechip::checkers {

/// A step, or a whole capture with its route. Only the generator in movegen.hpp makes them, so a
/// Move is always legal in the position that it came from.
class Move {
 public:
  /// Uninitialised, so that a list of moves costs nothing to set up. `Move{}` is no move.
  Move() = default;

  /// Both ends are bit indexes. With equal ends, it is a capture that has yet to jump.
  static constexpr Move between(int from_index, int to_index) {
    return Move(static_cast<std::uint64_t>(from_index | to_index << kToShift));
  }

  /// This capture with one more jump, along kDiagonals[diagonal].
  constexpr Move then_jump(int diagonal) const {
    const int step = kDiagonals[diagonal];
    const std::uint64_t longer = route() << 2 | diagonal;
    return Move(between(from_index(), to_index() + 2 * step).bits_ | longer << kRouteShift |
                (captured() | Bitboard{1} << (to_index() + step)) << kCapturedShift);
  }

  constexpr int from_index() const { return static_cast<int>(bits_ & kIndexMask); }
  constexpr int to_index() const { return static_cast<int>(bits_ >> kToShift & kIndexMask); }
  constexpr Square from() const { return square_of_index(from_index()); }
  constexpr Square to() const { return square_of_index(to_index()); }
  constexpr Bitboard from_bit() const { return Bitboard{1} << from_index(); }
  constexpr Bitboard to_bit() const { return Bitboard{1} << to_index(); }
  constexpr Bitboard captured() const { return bits_ >> kCapturedShift; }
  constexpr bool is_capture() const { return captured() != 0; }

  /// Every square on which the piece stands, from first to last.
  std::vector<Square> path() const;

  friend constexpr bool operator==(Move, Move) = default;

 private:
  // The route has two bits for each of at most nine jumps. A piece on an edge cannot be jumped, so
  // the captured set fits in the upper half.
  static constexpr std::uint64_t kIndexMask = 0x3F;
  static constexpr int kToShift = 6;
  static constexpr int kRouteShift = 12;
  static constexpr int kCapturedShift = 32;

  constexpr explicit Move(std::uint64_t bits) : bits_(bits) {}
  constexpr std::uint64_t route() const { return static_cast<std::uint32_t>(bits_) >> kRouteShift; }

  std::uint64_t bits_;
};

/// "11-15", or a capture with its full path: "15x24x31".
std::string to_string(Move move);

}  // namespace gamechip::checkers
