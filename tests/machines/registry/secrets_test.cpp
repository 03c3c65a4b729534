// A hidden code must be unpredictable, and nothing that a panel shows may depend on it.

#include <gmock/gmock.h>

#include <set>

#include "arena/records/record.hpp"
#include "machines/registry/registry.hpp"
#include "sim/script_runner.hpp"

namespace gamechip {
namespace {

/// Notes each change of each probe that is not secret.
class OpenProbes final : public sim::Component {
 public:
  OpenProbes(sim::Board& board, const sim::Inspector& inspector) {
    for (const sim::Probe& probe : inspector.probes()) {
      if (probe.secret) continue;
      probes_.push_back(probe);
      board.watch(probe.signal);
    }
  }

  Duration update(Duration /*now*/) override {
    for (const sim::Probe& probe : probes_) {
      std::vector<std::uint64_t>& seen = values[probe.name];
      if (seen.empty() || seen.back() != probe.signal.read()) seen.push_back(probe.signal.read());
    }
    return sim::kNever;
  }

  std::map<std::string, std::vector<std::uint64_t>> values;

 private:
  std::vector<sim::Probe> probes_;
};

/// What a person can learn of a game without asking to see its secrets.
struct Disclosure {
  std::map<std::string, std::vector<std::uint64_t>> probes;
  std::vector<std::string> words;
};

Disclosure play_and_watch(const Machine& machine, const Settings& settings,
                          const std::vector<std::string>& actions) {
  const auto table = machine.open(settings);
  const auto& watcher = table->board().attach<OpenProbes>(table->board(), table->inspector());
  std::vector<std::string> words;
  for (const std::string& action : actions) {
    sim::perform(table->board(), table->plan(action).wait(std::chrono::milliseconds(300)));
    const Guide guide = table->guide();
    words.insert(words.end(), {guide.prompt, guide.warning, guide.entry});
    words.insert(words.end(), guide.log.begin(), guide.log.end());
    for (const Guide::Fact& fact : guide.facts) words.push_back(fact.value);
    for (const Guide::ActionGroup& group : guide.groups) {
      for (const auto& [id, label, detail, role] : group.actions)
        words.insert(words.end(), {id, label, detail});
    }
    if (guide.can_hint) words.push_back(table->hint()({}).text);
  }
  return {watcher.values, words};
}

void expect_alike(const Disclosure& one, const Disclosure& other) {
  EXPECT_EQ(one.words, other.words);
  for (const auto& [name, values] : one.probes) {
    EXPECT_TRUE(values == other.probes.at(name)) << name << " gives the secret away";
  }
}

/// Null if the build leaves that machine out.
const Machine* built(std::string_view name) {
  const auto found = std::ranges::find(all_machines(), name, &Machine::name);
  return found == all_machines().end() ? nullptr : *found;
}

TEST(Secrets, PpmShowsTheSameForTwoCodesThatNoPlayHasHit) {
  const Machine* ppm = built("ppm");
  if (ppm == nullptr) GTEST_SKIP();
  const auto play = [&](const char* code) {
    Settings settings = ppm->replay_settings();
    settings.set("code", code);
    settings.set("digits", "3715555");
    // Adding each digit a second time would make a 6 on PD1 and an E on PD0.
    return play_and_watch(*ppm, settings, {"continue", "a1", "continue", "a0", "continue"});
  };
  expect_alike(play("6E"), play("9B"));
}

TEST(Secrets, MastermindShowsTheSameForTwoCodesThatEarnTheSameHints) {
  const Machine* mastermind = built("mastermind");
  if (mastermind == nullptr) GTEST_SKIP();
  const auto set_and_play = [&](const char* code) {
    return play_and_watch(*mastermind, mastermind->replay_settings(), {code, "1234", "2143"});
  };
  expect_alike(set_and_play("1567"), set_and_play("1675"));
}

TEST(Secrets, InAPanelTheFirstCodeIsUnpredictableUnlessThereIsASeed) {
  for (const char* name : {"ppm", "mastermind"}) {
    const Machine* machine = built(name);
    if (machine == nullptr) continue;
    const auto count_deals = [&](std::optional<std::uint64_t> seed) {
      std::set<std::string> deals;
      for (int run = 0; run < 8; ++run) {
        Settings settings(machine->settings());
        settings.real_time = true;
        settings.seed = seed;
        const auto table = machine->open(settings);
        sim::perform(table->board(), table->plan(table->guide().routine));
        deals.insert(to_line(table->record().setup));
      }
      return deals.size();
    };
    EXPECT_GE(count_deals(std::nullopt), 4) << name;  // This fails by chance once in 10^11 runs.
    EXPECT_EQ(count_deals(7), 1) << name;
  }
}

}  // namespace
}  // namespace gamechip
