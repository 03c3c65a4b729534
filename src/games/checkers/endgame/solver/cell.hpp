// Retrograde analysis of a cell: all positions that share a placement of the men.
//
// Only the steps of kings stay within a cell. Every other move is progress, and leads to a cell
// that is solved already. So a cell is a small game of its own, which mostly fits in a processor's
// cache, and solving it breadth first gives each position's plies to progress as well as its value.
#pragma once

#include <cstdint>
#include <span>

#include "games/checkers/endgame/solver/table_store.hpp"

namespace gamechip::checkers::endgame {

/// The ranks of the mover's men and of the enemy's.
struct Cell {
  std::uint32_t mover_men;
  std::uint32_t enemy_men;
};

/// Fills in the cells, with either side to move: in the tables of `material` and of its swap. The
/// store must have all that progress leads to. Threads may solve different cells at once.
void solve_cells(TableStore& store, Material material, std::span<const Cell> cells);

/// Restores what a file leaves out of a cell: its holes, and the positions with a capture.
void restore_cell(TableStore& store, Material material, Cell cell);

}  // namespace gamechip::checkers::endgame
