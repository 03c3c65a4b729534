// The pin file and the project file that a board's tools take.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "boards/board.hpp"

namespace gamechip::project {

struct PlacedPort {
  std::string name;
  bool is_input = false;
  std::vector<const boards::Pin*> pins;  ///< From the highest bit.
};

/// For a top module called `top`, whose port `clk` is on the main oscillator.
std::map<std::filesystem::path, std::string> vendor_files(const boards::Board& board,
                                                          const std::vector<PlacedPort>& ports,
                                                          const std::vector<std::string>& sources);

}  // namespace gamechip::project
