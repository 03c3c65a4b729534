// The players of one game, by name.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "games/player.hpp"
#include "games/player_spec.hpp"
#include "support/text/text.hpp"

namespace gamechip {

struct PlayerInfo {
  std::string name;
  std::string summary;
  std::vector<std::string> options;  ///< The options that may follow the name.
};

/// Every game's `best` takes `time`, so that one name serves for all of them. One that does not
/// list it has no search to cut short. Throws InputError.
inline void check_options(PlayerInfo player, const PlayerSpec& spec) {
  if (player.name == "best" && spec.duration("time")) player.options.emplace_back("time");
  spec.allow_only(player.options);
}

template <Game G>
class Roster {
 public:
  using Factory = std::function<std::unique_ptr<Player<G>>(const PlayerSpec&)>;

  void add(PlayerInfo info, Factory factory) {
    players_.push_back(std::move(info));
    factories_.push_back(std::move(factory));
  }

  void add(PlayerInfo info, typename FunctionPlayer<G>::Strategy strategy) {
    add(std::move(info), [strategy](const PlayerSpec& /*spec*/) {
      return std::make_unique<FunctionPlayer<G>>(strategy);
    });
  }

  /// Players that are too many to list, such as files. The factory checks their options.
  void add_family(std::function<bool(const PlayerSpec&)> includes, Factory factory) {
    families_.emplace_back(std::move(includes), std::move(factory));
  }

  const std::vector<PlayerInfo>& players() const { return players_; }

  /// Throws InputError for an unknown name or a bad option.
  std::unique_ptr<Player<G>> make(const PlayerSpec& spec) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < players_.size(); ++i) {
      if (equal_ignoring_case(players_[i].name, spec.name())) {
        check_options(players_[i], spec);
        return factories_[i](spec);
      }
      names.push_back(players_[i].name);
    }
    for (const auto& [includes, factory] : families_) {
      if (includes(spec)) return factory(spec);
    }
    if (spec.names_files()) {
      throw InputError("{} takes no circuit as a player, such as {}; choose {}", G::kName,
                       quote(spec.name()), join_words(names, "or"));
    }
    throw InputError("{}", unknown_name(fmt::format("{} player", G::kName), spec.name(), names));
  }

 private:
  std::vector<PlayerInfo> players_;
  std::vector<Factory> factories_;
  std::vector<std::pair<std::function<bool(const PlayerSpec&)>, Factory>> families_;
};

}  // namespace gamechip
