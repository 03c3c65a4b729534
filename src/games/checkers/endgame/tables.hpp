// Looking up positions in a folder of endgame tables, which `solve checkers` builds.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/checkers/endgame/value.hpp"
#include "games/checkers/position.hpp"

namespace gamechip::checkers::endgame {

/// Told of each table that cannot be trusted, with its path and the cause. Any thread may call it.
using Report = std::function<void(const std::string&)>;

/// Any number of threads may share one. A table that proves faulty, when it is opened or later, is
/// reported once and counts as absent from then on.
class Tables {
 public:
  /// Reads only the header of each table. A folder that does not exist has no tables.
  Tables(const std::filesystem::path& folder, Report report);
  ~Tables();
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  /// The most pieces in any table, or 0 if there is none.
  int pieces() const { return pieces_; }

  /// The first thing that was reported, or "".
  std::string first_fault() const;

  /// Takes any position, with either side to move; kUnknown if no table has it. The first look at
  /// a block of positions reads it from the disk, and later ones only from memory. A position in
  /// which the mover must capture costs a look for each capture.
  Value probe(const Position& position) const;

  /// For a won or lost position: the plies up to and including the next capture or move of a man,
  /// or to the end of the game, if the winner hurries and the loser delays. Nothing for any other.
  /// It always reads the disk, so it is for the root of a search.
  std::optional<int> plies_to_progress(const Position& position) const;

 private:
  class Table;

  Value probe_captures(const Position& position) const;
  // Only losses have their distances stored.
  std::optional<int> plies_of_win(const Position& position) const;

  mutable std::mutex mutex_;  // Guards the first fault.
  std::string first_fault_;
  Report report_;
  std::vector<std::unique_ptr<Table>> tables_;  // By Material::key().
  int pieces_ = 0;
};

/// Where tables are built and looked for unless the user says otherwise: $GAMECHIP_TABLES, or else
/// a place in the user's data folder. Nothing if that variable is "none".
std::optional<std::filesystem::path> default_folder();

/// The tables that a player's option `tables` names: a folder, "none", or "" for the default. Null
/// if there are none. All who name one folder at a time share its tables, and faults are reported
/// on standard error. Throws InputError if a folder was named and has no table files.
std::shared_ptr<const Tables> open_tables(std::string_view option);

}  // namespace gamechip::checkers::endgame
