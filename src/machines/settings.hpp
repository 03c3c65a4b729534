// The choices that are made before a machine is switched on, such as the opponent.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gamechip {

namespace sim {
class Circuit;
}

/// Makes a circuit anew, as at power-on. Any thread may call it.
using CircuitMaker = std::function<std::unique_ptr<sim::Circuit>()>;
using Circuits = std::map<std::string, CircuitMaker>;

struct Setting {
  struct Choice {
    std::string value;
    std::string label;
  };

  std::string name;
  std::string label;
  std::string fallback;
  /// The panels offer these. A setting without any is only for scripts and the command line.
  std::vector<Choice> choices;
  /// Whether it takes other values too, which the machine then checks itself.
  bool open_ended = false;
  /// It matters only while the setting `depends_on`, if any, has one of these values.
  std::string depends_on;
  std::vector<std::string> needed_for;
  /// It is about the player's desk and not the game. Only the page offers it, and a saved game does
  /// not note it.
  bool is_equipment = false;
};

/// The values of one machine's settings.
class Settings {
 public:
  /// All at their fallbacks. `known` must outlive this.
  explicit Settings(std::span<const Setting> known) : known_(known) {}

  /// Throws InputError for an unknown name, or a value that is not one of the choices.
  void set(std::string_view name, std::string_view value);
  const std::string& get(std::string_view name) const;

  std::span<const Setting> known() const { return known_; }
  bool matters(const Setting& setting) const;

  /// The seed that a table should use. In real time and without `seed`, each call gives a new one.
  /// A chip's own source is stirred only by the timing of presses, and a panel's presses can come
  /// at the same simulated times in every run.
  std::optional<std::uint64_t> choose_seed() const;

  /// One of `circuits`, or else the built-in one.
  std::unique_ptr<sim::Circuit> circuit(const std::string& name,
                                        std::unique_ptr<sim::Circuit> (*built_in)()) const;

  /// With a seed, it decides all that is random. Without, the chip draws from its own source.
  std::optional<std::uint64_t> seed;
  /// Simulate every clock of the real board, rather than a slow clock with the same timings.
  bool true_clock = false;
  /// The board keeps pace with the wall, so a slow player should think beside it, on a thread.
  /// Otherwise the board waits for every player, and a run is the same each time.
  bool real_time = false;
  /// Users' circuits that have been built already. A table takes these rather than read files or
  /// use what is built in. A player goes by its name in the settings, and a part of the chip that
  /// holds a user's block by its module's name, such as "nim_core".
  Circuits circuits;

 private:
  const Setting& find(std::string_view name) const;

  std::span<const Setting> known_;
  std::map<std::string, std::string> values_;
};

struct PlayerInfo;

/// A setting that names a player.
Setting player_setting(std::string name, std::string label, std::string fallback,
                       const std::vector<PlayerInfo>& players);

}  // namespace gamechip
