// The games that have left the board: the steps of Undo, and older games that can be resumed.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "panel/game/snapshot.hpp"

namespace gamechip::panel {

/// A snapshot, and when its game was last played.
struct DatedGame {
  Snapshot snapshot;
  std::chrono::sys_seconds time;

  static DatedGame now(Snapshot snapshot);
};

class EarlierGames {
 public:
  static constexpr std::size_t kMostUndoSteps = 20;
  static constexpr std::size_t kMostListed = 50;

  struct Entry {
    std::uint64_t id = 0;
    DatedGame game;
    std::string title;  ///< "Nim, after 3 moves". It never shows a secret.
    bool is_finished = false;
    bool is_undo_step = false;
    /// The game has some progress and is no take-back, so it stays when it is too old for Undo.
    bool is_listed = false;
  };

  /// Oldest first.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Grows with each change to the entries.
  std::uint64_t revision() const { return revision_; }

  /// Adds the game that was on the board before a restart or a take-back.
  void add_undo_step(Snapshot snapshot, Loss loss);
  /// Lists a game, if it has any progress, and does not make it a step of Undo.
  void add_to_list(DatedGame game);
  void remove(std::uint64_t id);

  /// Null if there is none.
  const Entry* find(std::uint64_t id) const;
  const Entry* last_undo_step() const;

 private:
  void add(DatedGame game, bool is_undo_step, bool is_listed);

  std::vector<Entry> entries_;
  std::uint64_t revision_ = 0;
};

}  // namespace gamechip::panel
