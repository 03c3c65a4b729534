// Keeps games on disk as they are played, so that they outlast the program however it ends.
#pragma once

#include <filesystem>
#include <future>
#include <string>
#include <utility>
#include <vector>

#include "panel/game/earlier_games.hpp"
#include "support/process/descriptor.hpp"

namespace gamechip::panel {

/// Each running program writes a file of its own, games-N.jsonl, and holds a lock on games-N.lock,
/// which the kernel releases even after a kill. A program that starts takes over the games of all
/// the files that nobody has locked. No fault here throws: it becomes the problem().
class Autosave {
 public:
  static constexpr int kMostPrograms = 64;

  explicit Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Claims a file, and returns the games that ended programs left, oldest first. Call it once.
  std::vector<DatedGame> take_over();

  /// Starts a write if the games have changed. The disk may be slow, so a thread does the writing.
  void keep_up(Duration real_time, const EarlierGames& earlier, const Snapshot& present);
  /// Writes the games, and waits until they are on disk.
  void save_now(const EarlierGames& earlier, const Snapshot& present);

  /// A sentence on what is wrong; empty if nothing is.
  const std::string& problem() const {
    return write_problem_.empty() ? start_problem_ : write_problem_;
  }

 private:
  std::filesystem::path path_of(int slot, std::string_view extension) const;
  Descriptor try_to_lock(int slot) const;
  bool read_file(const std::filesystem::path& path, std::vector<DatedGame>& games);
  void start_write(const EarlierGames& earlier, const Snapshot& present);
  void finish_write();

  std::filesystem::path folder_;
  std::filesystem::path file_;  // Empty if none could be claimed.
  Descriptor lock_;
  std::string start_problem_;
  std::string write_problem_;
  std::future<void> writing_;
  Duration since_write_{};
  // What was last written.
  std::uint64_t earlier_revision_ = 0;
  Snapshot present_;
};

}  // namespace gamechip::panel
