#include "lab/trial/survivors.hpp"

#include <algorithm>
#include <map>

namespace gamechip::lab {
namespace {

/// A register, or all the words of a memory.
struct Store {
  hdl::Place place;
  std::vector<std::string> pieces;  ///< For sim::Circuit::signal().
};

/// What some stores hold, by their names and then by piece.
using Contents = std::map<std::string, std::vector<std::uint64_t>>;

class Stores {
 public:
  Stores(const Design& design, const sim::Circuit& circuit) {
    constexpr int kPiece = 32;
    for (const auto& [net, place] : design.registers) {
      const auto found = circuit.nets().find(net);
      if (found == circuit.nets().end()) continue;
      Store& store = stores_[net.ends_with(']') ? net.substr(0, net.rfind('[')) : net];
      store.place = place;
      for (int lsb = 0; lsb < found->second.width; lsb += kPiece) {
        const int msb = std::min(lsb + kPiece, found->second.width) - 1;
        store.pieces.push_back(fmt::format("{}[{}:{}]", net, msb, lsb));
      }
    }
  }

  const hdl::Place& place_of(const std::string& name) const { return stores_.at(name).place; }

  Contents read(sim::Circuit& circuit) const {
    circuit.settle();
    Contents contents;
    for (const auto& [name, store] : stores_) {
      for (const std::string& piece : store.pieces) {
        contents[name].push_back(circuit.signal(piece).read());
      }
    }
    return contents;
  }

  void write(sim::Circuit& circuit, const Contents& contents) const {
    circuit.settle();
    for (const auto& [name, values] : contents) {
      const std::vector<std::string>& pieces = stores_.at(name).pieces;
      for (std::size_t i = 0; i < pieces.size(); ++i) circuit.signal(pieces[i]).write(values[i]);
    }
    circuit.settle();
  }

 private:
  std::map<std::string, Store> stores_;
};

class SurvivorSearch {
 public:
  SurvivorSearch(const Design& design, const CircuitMaker& make)
      : design_(design),
        in_sequence_(*design.machine, make, {.keep_state = true}),
        replayer_(*design.machine, make, {.keep_state = true}),
        stores_(design, in_sequence_.circuit()),
        at_power_on_(stores_.read(in_sequence_.circuit())) {}

  hdl::Problems run(std::span<const PlayedTrialGame> trial_games) {
    constexpr std::size_t kMostReported = 8;
    hdl::Problems problems;
    Contents mended;  // Registers found so far are reset, so that they hide no others.
    for (std::size_t i = 0; i < trial_games.size() && problems.size() < kMostReported; ++i) {
      stores_.write(in_sequence_.circuit(), mended);
      const Contents before = stores_.read(in_sequence_.circuit());
      const Record record = in_sequence_.play(trial_games[i].trial_game);
      if (same_game(record, trial_games[i].record)) continue;

      const std::string evidence =
          describe_parting(record, "after an earlier game", trial_games[i].record, "from power-on");
      const Contents culprits = blame(before, trial_games[i]);
      if (culprits.empty()) {
        problems.push_back({"survives-clear", design_.place,
                            "some state survives `clear`: " + evidence, fix_for("every register")});
        break;
      }
      for (const auto& [name, values] : culprits) {
        problems.push_back({"survives-clear", stores_.place_of(name),
                            fmt::format("`{}` survives `clear`: {}", name, evidence),
                            fix_for(fmt::format("`{}`", name))});
        mended[name] = at_power_on_.at(name);
      }
    }
    std::ranges::stable_sort(problems, {},
                             [](const hdl::Problem& each) { return each.place.line; });
    return problems;
  }

 private:
  std::string fix_for(std::string_view what) const {
    const bool has_clear = std::ranges::count(design_.ports, "clear") > 0;
    return fmt::format("{}reset {} while `clear` is high; an initial value holds only at power-on",
                       has_clear ? "" : "add the input `clear`, and ", what);
  }

  bool changes_the_game(const Contents& leftovers, const PlayedTrialGame& played) {
    stores_.write(replayer_.circuit(), at_power_on_);
    stores_.write(replayer_.circuit(), leftovers);
    return !same_game(replayer_.play(played.trial_game), played.record);
  }

  /// Leftovers that change the game, none of which can be done without; or none at all.
  Contents blame(const Contents& leftovers, const PlayedTrialGame& played) {
    Contents suspects = leftovers;
    std::erase_if(suspects,
                  [&](const auto& each) { return at_power_on_.at(each.first) == each.second; });
    if (!changes_the_game(suspects, played)) return {};
    for (const auto& [name, values] : Contents(suspects)) {
      suspects.erase(name);
      if (!changes_the_game(suspects, played)) suspects[name] = values;
    }
    return suspects;
  }

  const Design& design_;
  TrialPlayer in_sequence_;  // Plays every game, with only `clear` between them.
  TrialPlayer replayer_;     // Plays one game again, from a part of the leftover state.
  Stores stores_;
  Contents at_power_on_;
};

}  // namespace

hdl::Problems find_survivors(const Design& design, const CircuitMaker& make,
                             std::span<const PlayedTrialGame> trial_games) {
  return SurvivorSearch(design, make).run(trial_games);
}

}  // namespace gamechip::lab
