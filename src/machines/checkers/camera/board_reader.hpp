// Reads a game from the measurements of pictures, one at a time. docs/checkers/camera.md says how.
#pragma once

#include <optional>
#include <string>

#include "machines/checkers/camera/palette.hpp"

namespace gamechip::checkers {

/// Who sits at the near side of the real board, and whether the far pieces are only projected.
struct Seating {
  Seat person = kBlack;
  bool is_projected = false;

  bool operator==(const Seating&) const = default;
};

struct Reading {
  enum class Kind : std::uint8_t {
    kPosition,  ///< The board shows the position.
    kMove,      ///< It shows `move`, and nothing else fits.
    kUnclear,   ///< Something covers it, or a square could be either of two things.
    kOther,     ///< It clearly shows `seen`, which is neither.
  };

  Kind kind = Kind::kUnclear;
  Move move;
  Arrangement seen{};
  std::string reason;  ///< For the last two kinds.
  /// The light has changed, or something else has, on squares that no move touches.
  bool is_disturbed = false;
};

class BoardReader {
 public:
  /// Learns the colours. Throws Failure, with the cause, if the picture cannot be of that position.
  BoardReader(const Patches& patches, const Position& position, Seating seating);

  Reading read(const Patches& patches, const Position& position) const;
  /// Takes the picture as the standard for the next ones. Its reading must have been one of the
  /// first two kinds, in that position.
  void accept(const Patches& patches, const Position& position, const Reading& reading);

 private:
  /// A square as it was last seen.
  struct Memory {
    Holds holds = Holds::kNothing;
    Rgb colour{};
    double glare = 0;
    bool was_typical = true;  // It had the learned colour of what it held.
    std::vector<Rgb> around;
  };
  struct Evidence;
  using AllEvidence = std::array<Evidence, kCells>;

  AllEvidence weigh(const LitBoard& board) const;
  bool can_tell_apart(double noise) const;
  bool is_covered(const LitBoard& board, int cell, const Position& position) const;
  /// Whether what a square has come to hold is believably the piece of the move.
  bool has_arrived(const LitBoard& board, const AllEvidence& evidence, const Position& position,
                   Move move) const;
  bool shows(const AllEvidence& evidence, const Position& position,
             const std::optional<Move>& move) const;
  Arrangement expected(const Position& position, const std::optional<Move>& move) const;
  void explain(const AllEvidence& evidence, const Position& position, Reading& reading) const;
  void remember(const LitBoard& board, int cell, Holds holds);

  Seating seating_;
  Palette palette_;
  std::array<Memory, kCells> memory_;
};

/// The square of the rules that a playing square of the picture is.
Square square_of_cell(int cell, Seat person);

/// Whether two pictures differ by no more than noise.
bool look_alike(const Patches& one, const Patches& other);

}  // namespace gamechip::checkers
