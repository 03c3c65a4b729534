// The files that a panel loads and saves: records, a game's own format, and bare positions.
#pragma once

#include <string>
#include <vector>

#include "arena/records/record_reader.hpp"
#include "machines/machine.hpp"

namespace gamechip::panel {

inline constexpr std::size_t kMostMovesLoaded = 2000;
inline constexpr std::size_t kMostGamesListed = 100'000;

/// A line in the list from which a person picks a game. It never shows a secret.
struct GameHeading {
  std::size_t line = 0;
  std::string title;
  std::size_t moves = 0;
  std::string error;  ///< Why the game could not be read; empty if it could.
};

/// Throws InputError if the file is unreadable, or has no game or too many.
std::vector<GameHeading> list_games(LineReader& file);

struct ChosenGame {
  const Machine* machine = nullptr;
  Record record;
  std::string place;        ///< Its file and line, for an error.
  std::string description;  ///< "game 3 in club.pdn".
};

/// The game of that number, from 1. Throws InputError, with its place, unless it is legal.
ChosenGame read_game(LineReader& file, std::size_t number);

struct SavedGame {
  std::string file_name;
  std::string text;
};

/// In the game's own format if it has one, and otherwise as a line of JSON.
SavedGame write_game(const Machine& machine, const Record& record);

}  // namespace gamechip::panel
