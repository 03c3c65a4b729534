#include "machines/checkers/camera/board_reader.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/checkers/movegen.hpp"
#include "games/checkers/referee.hpp"

namespace gamechip::checkers {
namespace {

bool is_same_colour(const Rgb& one, const Rgb& other, double noise) {
  constexpr double kNoise = 8;  // In levels.
  constexpr double kDrift = 0.06;
  const double distance = std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
  return distance / std::numbers::sqrt3 <= kNoise * noise + kDrift * brightness(one);
}

/// The position that an arrangement makes of another, if one piece has moved and is crowned when
/// that is due.
Position edited_to(const Arrangement& seen, const Position& before, Seat person) {
  Position edited{.mover = before.mover};
  for (int cell = 0; cell < kCells; ++cell) {
    if (seen[cell] == Holds::kNothing) continue;
    edited.put(square_of_cell(cell, person),
               Piece{seen[cell] == Holds::kNearPiece ? person : other(person)});
  }
  const Bitboard arrived = edited.of(before.mover) & ~before.of(before.mover);
  const bool king_left = (before.kings_of(before.mover) & ~edited.of(before.mover)) != 0;
  edited.kings = (before.kings & edited.occupied() & ~arrived) |
                 (king_left ? arrived : arrived & crowning_row(before.mover));
  return edited;
}

}  // namespace

/// What one picture says of one playing square.
struct BoardReader::Evidence {
  Likelihoods likelihoods;
  Holds remembered = Holds::kNothing;
  bool looks_the_same = false;
  bool has_the_same_light = false;

  bool allows(Holds holds) const {
    if (looks_the_same && (has_the_same_light || holds == remembered)) return holds == remembered;
    return likelihoods.allows(holds);
  }
  /// Its look has changed, and the light is not the cause.
  bool is_touched() const { return has_the_same_light && !looks_the_same; }
  bool has_lost(Holds holds) const {
    return !allows(holds) || (is_touched() && remembered == holds);
  }
};

BoardReader::BoardReader(const Patches& patches, const Position& position, Seating seating)
    : seating_(seating), palette_(patches, arrangement_of(position, seating.person)) {
  using enum Holds;
  constexpr int kMostStrangeSquares = 3;  // Under glare, say.
  if (!can_tell_apart(1)) {
    throw Failure(
        "the two sides and the empty squares do not look different: check the corners, their order "
        "and the light");
  }

  const LitBoard board = palette_.light(patches);
  const Arrangement arrangement = arrangement_of(position, seating.person);
  int strange = 0;
  for (int cell = 0; cell < kCells; ++cell) remember(board, cell, arrangement[cell]);
  for (int cell = 0; cell < kCells; ++cell) {
    if (!is_playing(cell) || (seating.is_projected && arrangement[cell] == kFarPiece)) continue;
    const Likelihoods likelihoods = palette_.read(board, cell);
    if (likelihoods.allows(arrangement[cell])) continue;
    if (likelihoods.allows(likelihoods.best()) || ++strange > kMostStrangeSquares) {
      throw Failure("square {} {}", square_of_cell(cell, seating.person),
                    arrangement[cell] == kNothing ? "does not look empty"
                                                  : "does not seem to have its piece");
    }
  }
}

Reading BoardReader::read(const Patches& patches, const Position& position) const {
  const LitBoard board = palette_.light(patches);
  if (!can_tell_apart(board.noise)) return {.reason = "the light is too dim for these colours"};
  Reading reading;
  for (int cell = 0; cell < kCells; ++cell) {
    if (is_playing(cell)) continue;
    if (is_covered(board, cell, position)) {
      return {.reason = fmt::format("something covers the board beside square {}",
                                    square_of_cell(neighbours_of(cell).front(), seating_.person))};
    }
    reading.is_disturbed |=
        !is_same_colour(memory_[cell].colour, board.patches[cell].colour, board.noise);
  }

  const AllEvidence evidence = weigh(board);
  std::vector<Move> fitting;
  if (!seating_.is_projected || position.mover == seating_.person) {
    for (const Move move : legal_moves(position)) {
      const bool is_twin = !fitting.empty() && position.after(fitting[0]) == position.after(move);
      if (!is_twin && shows(evidence, position, move) &&
          has_arrived(board, evidence, position, move))
        fitting.push_back(move);
    }
  }

  if (fitting.size() > 1) {
    reading.reason =
        fmt::format("the board fits both {} and {}", to_string(fitting[0]), to_string(fitting[1]));
  } else if (fitting.size() == 1) {
    reading.kind = Reading::Kind::kMove;
    reading.move = fitting[0];
    // A king of a new look could as well be the fingers that hold it.
    const int cell = number_of(cell_of(reading.move.to(), seating_.person));
    reading.is_disturbed |= !evidence[cell].allows(expected(position, reading.move)[cell]);
  } else if (shows(evidence, position, std::nullopt)) {
    reading.kind = Reading::Kind::kPosition;
  } else {
    explain(evidence, position, reading);
  }
  return reading;
}

void BoardReader::accept(const Patches& patches, const Position& position, const Reading& reading) {
  const LitBoard board = palette_.light(patches);
  const AllEvidence evidence = weigh(board);
  const bool is_move = reading.kind == Reading::Kind::kMove;
  const Arrangement arrangement =
      expected(position, is_move ? std::optional(reading.move) : std::nullopt);
  for (int cell = 0; cell < kCells; ++cell) {
    // A piece may have been lifted from a square that is hard to read. The next pictures will tell.
    const Evidence& square = evidence[cell];
    const auto allowed = [&](Holds holds) { return square.allows(holds); };
    const bool is_in_doubt = square.is_touched() && square.remembered == arrangement[cell] &&
                             std::ranges::count_if(kAllHoldings, allowed) > 1;
    if (!is_in_doubt) remember(board, cell, arrangement[cell]);
  }
}

BoardReader::AllEvidence BoardReader::weigh(const LitBoard& board) const {
  AllEvidence all;
  for (int cell = 0; cell < kCells; ++cell) {
    if (!is_playing(cell)) continue;
    const Memory& memory = memory_[cell];
    all[cell] = {palette_.read(board, cell, memory.glare), memory.holds,
                 is_same_colour(memory.colour, board.patches[cell].colour, board.noise), true};
    // A dark piece can be nearer to its square's colour than noise may make it seem.
    all[cell].looks_the_same &= !memory.was_typical || all[cell].likelihoods.allows(memory.holds) ||
                                !all[cell].likelihoods.allows(all[cell].likelihoods.best());
    for (std::size_t nth = 0; const int neighbour : neighbours_of(cell)) {
      all[cell].has_the_same_light &=
          is_same_colour(memory.around[nth++], board.patches[neighbour].colour, board.noise);
    }
  }
  return all;
}

bool BoardReader::can_tell_apart(double noise) const {
  using enum Holds;
  return palette_.tells_apart(kNearPiece, kNothing, noise) &&
         (seating_.is_projected || (palette_.tells_apart(kFarPiece, kNothing, noise) &&
                                    palette_.tells_apart(kFarPiece, kNearPiece, noise)));
}

bool BoardReader::has_arrived(const LitBoard& board, const AllEvidence& evidence,
                              const Position& position, Move move) const {
  const int from = number_of(cell_of(move.from(), seating_.person));
  const int to = number_of(cell_of(move.to(), seating_.person));
  const Holds piece = expected(position, move)[to];
  if (evidence[to].allows(piece))
    return !palette_.is_rather_shade(board, to, piece, memory_[to].glare);
  // A king that has just been crowned may have any look, and from then on it keeps that look.
  const bool was_king = (position.kings & move.from_bit()) != 0;
  return !was_king || palette_.is_mixture(board, to, piece, memory_[from].colour);
}

/// Shade and glare change how bright a bare square is. Only a thing on it changes its hue,
/// or the top of a tall king that stands beside it.
bool BoardReader::is_covered(const LitBoard& board, int cell, const Position& position) const {
  constexpr Light kAnyLight{.spread = 1, .glare = 40};
  constexpr double kScatter = 4;
  constexpr double kWorstMisfit = 25;
  for (const Rgb& usual : {memory_[cell].colour, palette_.white()}) {
    if (colour_misfit(board.patches[cell].colour, usual, kAnyLight, kScatter * board.noise) <=
        kWorstMisfit)
      return false;
  }

  Bitboard kings = position.kings;
  for (const Move move : legal_moves(position)) kings |= position.after(move).kings;
  const bool is_beside_king = std::ranges::any_of(neighbours_of(cell), [&](int neighbour) {
    return (kings & bit(square_of_cell(neighbour, seating_.person))) != 0;
  });
  return !is_beside_king ||
         (!palette_.is_mixture(board, cell, Holds::kNearPiece, palette_.white()) &&
          !palette_.is_mixture(board, cell, Holds::kFarPiece, palette_.white()));
}

/// Every square must allow what it should hold, and each that a move changes must show the change.
bool BoardReader::shows(const AllEvidence& evidence, const Position& position,
                        const std::optional<Move>& move) const {
  const Arrangement before = expected(position, std::nullopt);
  const Arrangement after = expected(position, move);
  if (move && after == before) return false;
  const Bitboard kings = move ? position.after(*move).kings : position.kings;

  for (int cell = 0; cell < kCells; ++cell) {
    if (!is_playing(cell) || (seating_.is_projected && after[cell] == Holds::kFarPiece)) continue;
    const Evidence& square = evidence[cell];
    // A projector can lag, and a king may have a crown or a second piece on top.
    const bool is_light_only =
        seating_.is_projected && after[cell] == Holds::kNothing && square.allows(Holds::kFarPiece);
    const bool is_new_king = (kings & bit(square_of_cell(cell, seating_.person))) != 0 &&
                             after[cell] != Holds::kNothing && square.is_touched() &&
                             !square.allows(square.likelihoods.best());
    if (!square.allows(after[cell]) && !is_light_only && !is_new_king) return false;
    if (after[cell] != before[cell] && !square.has_lost(before[cell])) return false;
  }
  return true;
}

/// A projected piece stays until the chip has the move that takes it.
Arrangement BoardReader::expected(const Position& position, const std::optional<Move>& move) const {
  Position after = move ? position.after(*move) : position;
  const Seat far = other(seating_.person);
  if (seating_.is_projected) after.pieces[index_of(far)] = position.of(far);
  return arrangement_of(after, seating_.person);
}

void BoardReader::explain(const AllEvidence& evidence, const Position& position,
                          Reading& reading) const {
  reading.seen = expected(position, std::nullopt);
  for (int cell = 0; cell < kCells; ++cell) {
    Holds& holds = reading.seen[cell];
    const Evidence& square = evidence[cell];
    if (!is_playing(cell) || square.allows(holds)) continue;
    if (seating_.is_projected && holds == Holds::kFarPiece) continue;
    holds = square.looks_the_same ? square.remembered : square.likelihoods.best();
    if (!square.allows(holds)) {
      reading.reason =
          fmt::format("square {} cannot be made out", square_of_cell(cell, seating_.person));
      return;
    }
    if (seating_.is_projected && holds == Holds::kFarPiece) holds = Holds::kNothing;
  }

  Position edited = edited_to(reading.seen, position, seating_.person);
  try {
    reading.reason =
        fmt::format("{} is not clear enough", to_string(move_between(position, edited)));
  } catch (const IllegalMove& illegal) {
    reading.kind = Reading::Kind::kOther;
    reading.reason = illegal.what();
  }
}

void BoardReader::remember(const LitBoard& board, int cell, Holds holds) {
  memory_[cell] = {holds, board.patches[cell].colour, palette_.glare_on(board, cell, holds),
                   palette_.read(board, cell).allows(holds)};
  for (const int neighbour : neighbours_of(cell))
    memory_[cell].around.push_back(board.patches[neighbour].colour);
}

Square square_of_cell(int cell, Seat person) {
  return square_in(cell_at(cell), person).value_or(0);
}

bool look_alike(const Patches& one, const Patches& other) {
  return std::ranges::equal(one, other, [](const Patch& a, const Patch& b) {
    return is_same_colour(a.colour, b.colour, 1);
  });
}

}  // namespace gamechip::checkers
