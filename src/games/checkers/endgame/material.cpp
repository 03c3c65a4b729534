#include "games/checkers/endgame/material.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::checkers::endgame {

std::vector<Material> Material::up_to(int pieces) {
  std::vector<PieceCounts> sides;
  for (int size = 1; size < pieces; ++size) {
    for (int men = 0; men <= size; ++men) sides.push_back({men, size - men});
  }
  std::vector<Material> all;
  for (const PieceCounts mover : sides) {
    for (const PieceCounts enemy : sides) {
      if (mover.pieces() + enemy.pieces() <= pieces) all.push_back({mover, enemy});
    }
  }
  std::ranges::sort(all, {}, [](Material material) {
    return std::array{material.pieces(), material.men(), material.key()};
  });
  return all;
}

std::string Material::name() const {
  return fmt::format("{}m{}k-{}m{}k", mover.men, mover.kings, enemy.men, enemy.kings);
}

}  // namespace gamechip::checkers::endgame
