// What a grade is made of. docs/teaching/grading.md describes the file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/any_game.hpp"
#include "lab/assignments/lab.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip::grading {

inline constexpr int kRubricVersion = 1;

/// Points that grow in a straight line between two values of some measure, which may rise or fall.
struct Scale {
  double points = 0;
  double zero_at = 0;
  double full_at = 1;

  /// From 0 to 1.
  double share(double value) const;
};

struct Opponent {
  std::string player;
  std::string name;         ///< For reports, and unique in its rubric.
  std::uint64_t games = 0;  ///< Half in each seat.
  std::vector<Record> setups;
  Scale credit;  ///< By the score, from 0 to 1.
};

struct Rubric {
  std::string title;
  std::optional<std::uint64_t> seed;
  double build_points = 0;
  double warning_cost = 0;  ///< In points.
  Scale legal;              ///< By the share of the games that are forfeited.
  std::vector<Opponent> opponents;
  Scale size;  ///< By LUTs.
  std::uint64_t clocks_per_game = 0;
  double late_penalty = 0;  ///< A share of the points earned.

  // A lab has these in place of the points above.
  std::vector<lab::Part> parts;
  bool forbids = false;  ///< A forbidden operator costs all the points.
  std::optional<double> size_penalty;

  bool is_lab() const { return !parts.empty(); }
  double total_points() const;
};

/// Throws an InputError that names the line.
Rubric read_rubric(LineReader& lines, const AnyGame& game);

/// The file of the rubric that serves when none is given. Throws InputError for a game that takes
/// no player circuits.
std::string_view default_rubric(std::string_view game);

}  // namespace gamechip::grading
