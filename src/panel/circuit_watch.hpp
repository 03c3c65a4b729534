// A user's circuit that is built again whenever its files are saved.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "games/player_spec.hpp"
#include "lab/design.hpp"

namespace gamechip::panel {

struct CircuitStatus {
  enum class State : std::uint8_t { kReady, kBuilding, kBroken };

  struct Note {
    hdl::Problem problem;
    std::string line;  ///< Of the source, as it was then.
  };

  State state = State::kReady;
  std::vector<Note> notes;  ///< Of the latest build, errors first.
};

/// It polls on a thread of its own. Unlike a watch by the kernel, that survives an editor's saving
/// by a rename, and works on network drives and on Windows' drives under WSL.
class CircuitWatch {
 public:
  /// Builds the player once, and throws Error if that fails. Without a machine, its ports choose.
  CircuitWatch(const Machine* machine, const std::string& player);

  const Machine& machine() const { return *machine_; }

  struct News {
    CircuitStatus status;
    CircuitMaker circuit;  ///< Null unless there is a new one.
  };
  /// What has happened since the last call, if anything.
  std::optional<News> take_news();

 private:
  /// What changes with a file or a folder's list of names, for each that matters.
  using Stamps = std::map<std::filesystem::path, std::vector<std::int64_t>>;

  Stamps stamps() const;
  void follow(const std::stop_token& stop);
  void rebuild(const std::stop_token& stop);
  News build(const std::stop_token& stop);
  void post(News news);

  // Once the thread has started, these are its alone.
  PlayerSpec player_;
  hdl::Sources sources_;
  bool readable_ = true;
  std::string identity_;  // Of the last good design.

  const Machine* machine_;
  std::mutex mutex_;  // Guards the news.
  std::optional<News> news_;
  std::jthread thread_;
};

}  // namespace gamechip::panel
