// What `new project` writes: a small game for a board, as a project for the board's own tools.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "boards/board.hpp"

namespace gamechip::project {

struct Starter {
  std::map<std::filesystem::path, std::string> files;
  std::string button;  ///< The label of the one that plays the game.
};

/// Throws InputError if the board lacks a button or LEDs.
Starter make_starter(const boards::Board& board);

/// Throws InputError if the folder holds anything.
void write_starter(const Starter& starter, const std::filesystem::path& folder);

}  // namespace gamechip::project
