#include "games/game.hpp"

#include <array>

namespace gamechip {

std::string_view name_of(Result result) {
  constexpr std::array<std::string_view, 4> kNames{"unfinished", "first", "second", "draw"};
  return kNames.at(static_cast<std::size_t>(result));
}

}  // namespace gamechip
