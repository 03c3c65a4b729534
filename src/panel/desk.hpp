// Where a session stands: choosing a machine, changing its settings, saving and loading.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "panel/circuit_shelf.hpp"
#include "panel/session.hpp"
#include "support/line_reader.hpp"

namespace gamechip::panel {

/// Whatever fails here throws Error, and leaves the present session as it was.
class Desk {
 public:
  static constexpr std::size_t kMostMovesLoaded = 2000;

  /// The seed is for every machine that is opened here.
  explicit Desk(std::optional<std::uint64_t> seed = {}) : seed_(seed) {}

  /// Null until a machine is chosen.
  Session* session() const { return session_.get(); }
  /// The present session. Throws Failure if there is none.
  Session& require_session() const;
  /// Counts the sessions, so that a view knows when to draw a new board.
  int generation() const { return generation_; }

  /// Users' circuits. Only these can be played, since building one takes too long for a panel.
  CircuitShelf& circuits() { return circuits_; }
  const CircuitShelf& circuits() const { return circuits_; }

  /// Lets that much real time pass. A circuit that has been saved and built meanwhile takes its
  /// seat again, in the same game.
  void advance(Duration real_time);

  /// Switches on a machine with these settings, and the others as they are now if it is the
  /// machine that is on already.
  void open(const Machine& machine, const std::map<std::string, std::string>& changes);

  /// Plays the first game of a file into its machine, under the settings that it was saved with.
  /// Those named in `kept` stay as they are, and so does a user's circuit in its seat. Returns a
  /// sentence or two that say what it did.
  std::string load(LineReader& file, const std::map<std::string, std::string>& kept = {});

  struct SavedGame {
    std::string file_name;
    std::string text;
  };
  SavedGame save() const;

 private:
  Settings settings_for(const Machine& machine) const;
  Settings settings_for(const Machine& machine,
                        const std::map<std::string, std::string>& saved) const;
  void reseat_circuits();
  void replace_session(std::unique_ptr<Session> next);

  std::optional<std::uint64_t> seed_;
  CircuitShelf circuits_;
  bool reseat_due_ = false;
  std::unique_ptr<Session> session_;
  int generation_ = 0;
};

}  // namespace gamechip::panel
