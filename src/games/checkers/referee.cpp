#include "games/checkers/referee.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "games/checkers/movegen.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

using Path = std::span<const Square>;

/// Throws IllegalMove if there is none.
MoveList open_moves(const Position& position) {
  MoveList moves = legal_moves(position);
  if (moves.empty())
    throw IllegalMove("the game is over: {} has no move", colour_of(position.mover));
  return moves;
}

template <class Predicate>
MoveList moves_where(const MoveList& moves, Predicate predicate) {
  MoveList chosen;
  for (const Move move : moves) {
    if (predicate(move)) chosen.push_back(move);
  }
  return chosen;
}

std::string either(const MoveList& moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(to_string(move));
  return join_words(names, "or");
}

/// Whether the squares of `part` all come in `whole`, in the same order.
bool is_subsequence(Path part, Path whole) {
  for (const Square square : whole) {
    if (!part.empty() && part.front() == square) part = part.subspan(1);
  }
  return part.empty();
}

bool passes_through(Move move, Path path) {
  return move.from() == path.front() && is_subsequence(path, move.path());
}

/// Throws if the mover's piece cannot go from one square straight to the next. `position` is the
/// board without that piece, and `jumped` gathers what it has captured on the way.
void check_leg(const Position& position, Piece piece, Square from, Square to, Bitboard& jumped) {
  const int rows = row_of(to) - row_of(from);
  const int columns = column_of(to) - column_of(from);
  if (from == to) throw IllegalMove("no capture leads from {} back to it", from);
  if (position.at(to)) throw IllegalMove("square {} is occupied", to);
  if (!piece.king && rows != 0 && (rows > 0) != (piece.side == kBlack)) {
    throw IllegalMove("a man cannot move or capture backward");
  }
  if (std::abs(rows) != std::abs(columns) || std::abs(rows) > 2) {
    throw IllegalMove("no step or capture leads from {} to {}", from, to);
  }
  if (std::abs(rows) == 1) return;

  const Square over = square_of_index((bit_index(from) + bit_index(to)) / 2);
  if ((jumped & bit(over)) != 0) throw IllegalMove("the piece on {} cannot be jumped twice", over);
  const std::optional<Piece> victim = position.at(over);
  if (!victim) throw IllegalMove("there is no piece on {} to jump", over);
  if (victim->side == piece.side) throw IllegalMove("the piece on {} is the mover's own", over);
  jumped |= bit(over);
}

/// Throws if the path ends before a capture does, or runs on after a man is crowned.
void check_capture_length(const Position& position, const MoveList& moves, Path path) {
  const MoveList longer = moves_where(moves, [&](Move move) { return passes_through(move, path); });
  if (!longer.empty()) throw IllegalMove("a capture must be completed: {}", either(longer));

  for (const Move move : moves) {
    if (move.from() != path.front() || !move.is_capture() || position.at(move.from())->king ||
        (move.to_bit() & crowning_row(position.mover)) == 0) {
      continue;
    }
    // Let the new king move again at once, and see whether that is what was meant.
    Position crowned = position.after(move);
    crowned.mover = position.mover;
    const auto reaches_end = [&](Move more) {
      return more.is_capture() && passes_through(more, std::array{move.to(), path.back()});
    };
    if (std::ranges::any_of(legal_moves(crowned), reaches_end)) {
      throw IllegalMove("a man that is crowned ends its move: {}", to_string(move));
    }
  }
}

/// Throws the reason why none of the legal moves follows the path.
[[noreturn]] void refuse_path(Position position, const MoveList& moves, Path path) {
  const std::optional<Piece> piece = position.at(path.front());
  if (!piece) throw IllegalMove("there is no piece on {}", path.front());
  if (piece->side != position.mover) {
    throw IllegalMove("it is {}'s move, and the piece on {} is {}'s", colour_of(position.mover),
                      path.front(), colour_of(piece->side));
  }
  check_capture_length(position, moves, path);

  position.put(path.front(), std::nullopt);
  Bitboard jumped = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    check_leg(position, *piece, path[i - 1], path[i], jumped);
  }
  if (path.size() > 2) throw IllegalMove("a move is one step, or jumps and nothing else");
  throw IllegalMove("a capture is compulsory: {}", either(moves));
}

std::vector<Square> parse_path(std::string_view text) {
  const auto unreadable = [] { return IllegalMove("a move is written as 11-15 or 15x24x31"); };

  std::vector<Square> path;
  path.reserve(text.size() / 2 + 1);
  for (text = trim(text);;) {
    const std::size_t digits =
        std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }) - text.begin();
    const auto square = parse_unsigned(text.substr(0, digits));
    if (!square || (path.empty() && digits == text.size())) throw unreadable();
    if (*square < 1 || *square > kSquares) {
      throw IllegalMove("there is no square {}; they run from 1 to {}", *square, kSquares);
    }
    path.push_back(static_cast<Square>(*square));

    text = trim(text.substr(digits));
    if (text.empty()) break;
    const std::size_t sign = sign_length(text);
    if (sign == 0) throw unreadable();
    text = trim(text.substr(sign));
  }
  if (path.size() < 2) throw unreadable();
  return path;
}

/// The squares whose contents differ.
Bitboard differences(const Position& a, const Position& b) {
  return (a.of(kBlack) ^ b.of(kBlack)) | (a.of(kWhite) ^ b.of(kWhite)) | (a.kings ^ b.kings);
}

/// Throws the first way in which the edited board is not the result of the move.
[[noreturn]] void refuse_result(const Position& before, Move move, const Position& edited) {
  const Position after = before.after(move);
  const Square square = first_square(differences(after, edited));
  if ((move.captured() & bit(square)) != 0) {
    throw IllegalMove("the captured piece on {} must be removed", square);
  }
  if ((after.of(other(before.mover)) & bit(square)) != 0) {
    throw IllegalMove("the piece on {} was not captured", square);
  }
  if (!after.at(square)->king) throw IllegalMove("the man on {} is not yet a king", square);
  if (before.at(square == move.to() ? move.from() : square)->king) {
    throw IllegalMove("the piece on {} must stay a king", square);
  }
  throw IllegalMove("the man that reaches {} must be crowned", square);
}

/// Throws unless the mover has taken up one piece and put down one, or left all in place.
void check_edit(const Position& before, const Position& edited, Bitboard left, Bitboard arrived) {
  const Seat opponent = other(before.mover);
  const Bitboard altered = edited.of(opponent) & differences(before, edited);
  if (altered != 0) {
    throw IllegalMove("it is {}'s move, but {}'s piece on {} has changed", colour_of(before.mover),
                      colour_of(opponent), first_square(altered));
  }
  if (count(arrived) > count(left)) {
    throw IllegalMove("a piece has been added on {}", first_square(arrived));
  }
  if (count(arrived) < count(left)) {
    throw IllegalMove("the piece on {} is missing", first_square(left));
  }
  if (count(left) > 1) throw IllegalMove("only one piece may move");
}

}  // namespace

Move move_along(const Position& position, std::span<const Square> path) {
  assert(path.size() >= 2);
  const MoveList moves = open_moves(position);
  MoveList fitting;
  for (const Move move : moves) {
    if (move.from() != path.front() || move.to() != path.back()) continue;
    if (path.size() > 2 && !passes_through(move, path)) continue;
    if (!move.is_capture() || count(move.captured()) + 1 == std::ssize(path)) return move;
    fitting.push_back(move);
  }
  if (fitting.empty()) refuse_path(position, moves, path);
  if (std::ranges::any_of(fitting, [&](Move m) { return m.captured() != fitting[0].captured(); })) {
    throw IllegalMove("the capture is ambiguous: {}", either(fitting));
  }
  return fitting[0];
}

std::size_t sign_length(std::string_view text) {
  if (text.starts_with('x') || text.starts_with('X') || text.starts_with(':')) return 1;
  // A typewriter's dash is two hyphens.
  if (text.starts_with('-')) return text.starts_with("--") ? 2 : 1;
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return 0;
  // What word processors make of those: hyphens, dashes, the minus and the multiplication sign.
  for (const std::string_view sign : {"\u00AD", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014",
                                      "\u2015", "\u2212", "\uFE63", "\uFF0D", "×"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return 0;
}

Move parse_move(const Position& position, std::string_view text) {
  return move_along(position, parse_path(text));
}

Move move_between(const Position& before, const Position& edited) {
  const MoveList moves = open_moves(before);
  const auto distance = [&](Move move) { return count(differences(before.after(move), edited)); };
  for (const Move move : moves) {
    if (distance(move) == 0) return move;
  }

  const Bitboard left = before.of(before.mover) & ~edited.of(before.mover);
  const Bitboard arrived = edited.of(before.mover) & ~before.of(before.mover);
  check_edit(before, edited, left, arrived);

  // A king that has gone round in a circle shows only by what it took.
  const Bitboard removed = before.occupied() & ~edited.occupied();
  const MoveList fitting = moves_where(moves, [&](Move move) {
    if (left == 0) return move.from() == move.to() && (move.captured() & removed) != 0;
    return move.from_bit() == left && move.to_bit() == arrived;
  });
  if (!fitting.empty()) refuse_result(before, std::ranges::min(fitting, {}, distance), edited);
  if (left == 0) throw IllegalMove("{} has not moved a piece", colour_of(before.mover));
  refuse_path(before, moves, std::array{first_square(left), first_square(arrived)});
}

}  // namespace gamechip::checkers
