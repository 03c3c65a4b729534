// Owns the open session. Replaces it when the user picks a machine, changes a setting, loads a game
// or goes back to an earlier one, and keeps each game that is replaced.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "panel/autosave.hpp"
#include "panel/circuit_shelf.hpp"
#include "panel/earlier_games.hpp"
#include "panel/game_file.hpp"
#include "panel/session.hpp"
#include "panel/viewers.hpp"

namespace gamechip::panel {

/// Whatever fails here throws Error, and leaves the present session as it was.
class Desk {
 public:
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

  Viewers& viewers() { return viewers_; }

  /// Lets that much real time pass, but not on a person's clock while no viewer shows the board. A
  /// circuit that has been saved and built meanwhile takes its seat again, in the same game.
  void advance(Duration real_time);

  /// Switches on a machine with these settings, and the others as they were when it was last on.
  void open(const Machine& machine, const std::map<std::string, std::string>& changes);

  /// Plays a game of a file into its machine, under the settings that it was saved with. Those
  /// named in `kept` stay as they are, and so does a user's circuit in its seat. Returns a sentence
  /// or two that say what it did.
  std::string load(const ChosenGame& game, const std::map<std::string, std::string>& kept = {});
  SavedGame save() const;

  const EarlierGames& earlier_games() const { return earlier_; }
  /// Goes back to the game that was replaced last. The present one joins the list of earlier games.
  /// Returns a sentence or two, as resume() does.
  std::string undo();
  /// Puts one of the earlier games on the board. That can be undone.
  std::string resume(std::uint64_t id);

  /// Takes over the games that earlier runs left in the folder, and from now on saves there.
  void start_autosave(const std::filesystem::path& folder);
  /// Writes the games as they stand, and waits for that.
  void finish_autosave();
  /// A sentence on what is wrong with saving; empty if nothing is.
  std::string autosave_problem() const { return autosave_ ? autosave_->problem() : ""; }
  /// The last game of an earlier run, if it was unfinished and nothing has been played since.
  const EarlierGames::Entry* offer() const { return earlier_.find(offer_id_); }

 private:
  Settings settings_for(const Machine& machine) const;
  Settings settings_for(const Machine& machine,
                        const std::map<std::string, std::string>& saved) const;
  Settings settings_for(const Snapshot& snapshot) const;
  std::string go_back_to(EarlierGames::Entry entry, bool can_undo);
  void reseat_circuits();
  void catch_up();
  void keep_lost_games();
  void keep_present_game(bool can_undo);
  void replace_session(std::unique_ptr<Session> next);

  std::optional<std::uint64_t> seed_;
  CircuitShelf circuits_;
  Viewers viewers_;
  bool reseat_due_ = false;
  std::unique_ptr<Session> session_;
  int generation_ = 0;

  std::map<const Machine*, Settings> last_settings_;
  /// Each machine, setting and value that open() was given, as the command line's are.
  std::set<std::tuple<const Machine*, std::string, std::string>> given_settings_;
  EarlierGames earlier_;
  std::uint64_t offer_id_ = 0;

  std::optional<Autosave> autosave_;
};

}  // namespace gamechip::panel
