// What was saved is what loads: on every machine, under random settings and after random play.

#include <gtest/gtest.h>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"
#include "machines/settings_on_board.hpp"
#include "sim/script_runner.hpp"

namespace gamechip {
namespace {

using namespace std::chrono_literals;

template <class Items>
const auto& pick_one(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

/// The players are left as they are, since some of them are slow and none changes a record's form.
/// The camera stays off, since its prompts are about real pieces, which no saved game holds.
Settings random_settings(const Machine& machine, Random& random) {
  Settings settings(machine.settings());
  settings.seed = random();
  for (const Setting& setting : machine.settings()) {
    if (setting.choices.empty() || setting.name.ends_with("player") || setting.name == "camera")
      continue;
    settings.set(setting.name, pick_one(setting.choices, random).value);
  }
  return settings;
}

Settings read_back_from(const Table& table, Settings settings) {
  if (const auto* board = dynamic_cast<const SettingsOnBoard*>(&table)) board->read_back(settings);
  return settings;
}

/// Runs the board until no machine player is about to move.
void await_a_person(Table& table) {
  for (int wait = 0; wait < 200; ++wait) {
    const Guide guide = table.guide();
    if (!guide.entry.empty() || !guide.controls.empty()) return;
    table.board().run_for(100ms);
  }
  FAIL() << "the guide still says: " << table.guide().prompt;
}

/// Takes any of the guide's actions, which reach the modes and the switches of every machine.
void take_any_action(Table& table, Random& random) {
  const Guide guide = table.guide();
  const std::string& action = pick_one(pick_one(guide.groups, random).actions, random).id;
  sim::perform(table.board(), table.plan(action).wait(200ms));
}

void make_any_move(const Machine& machine, Table& table, Random& random) {
  std::optional<std::string> action = table.guide().routine;
  if (action->empty() && table.guide().can_hint) {
    action = machine.game().analyst(PlayerSpec("random"))->analyze(table.record(), random()).move;
  }
  if (action && !action->empty()) sim::perform(table.board(), table.plan(*action).wait(200ms));
}

/// The game as a file holds it.
std::string save_text(const Machine& machine, Table& table) {
  const RecordFormat* format = machine.game().format();
  return format != nullptr ? format->write(table.record())
                           : to_line(record_to_json(table.record()));
}

/// The guide, the settings, the devices and the saved file, a line for each thing.
std::string describe_table(const Machine& machine, Table& table, const Settings& settings) {
  const Guide guide = table.guide();
  std::string text = fmt::format("{}\n{}\n", guide.prompt, save_text(machine, table));
  for (const auto& [label, value, active] : guide.facts) {
    text += fmt::format("{}: {}, {}\n", label, value, active);
  }
  for (const Guide::ActionGroup& group : guide.groups) {
    for (const Guide::Action& action : group.actions) text += action.label + '\n';
  }
  for (const std::string& line : guide.log) text += line + '\n';
  for (const Setting& setting : settings.known()) {
    text += fmt::format("{}={}\n", setting.name, read_back_from(table, settings).get(setting.name));
  }
  const Verdict seen = table.observe();
  return text + fmt::format("{} with {}\n", name_of(seen.result), to_line(seen.state));
}

bool has_begun(Table& table) try {
  table.record();
  return true;
} catch (const Failure&) {
  return false;
}

void expect_round_trip(const Machine& machine, std::uint64_t seed) {
  SCOPED_TRACE(fmt::format("seed {}", seed));
  Random random(seed);
  const Settings settings = random_settings(machine, random);
  const auto table = machine.open(settings);
  await_a_person(*table);
  // The other actions come early, because most of them start a new game.
  const int actions = random.below(4);
  const int steps = actions + random.below(12);
  for (int step = 0; step < steps || !has_begun(*table); ++step) {
    if (step < actions || !has_begun(*table) || random.below(8) == 0) {
      take_any_action(*table, random);
    } else {
      make_any_move(machine, *table, random);
    }
    await_a_person(*table);
  }

  LineReader file = LineReader::from_text(save_text(machine, *table), "saved");
  const Settings saved_settings = read_back_from(*table, settings);
  const auto loaded = machine.open(saved_settings);
  loaded->load(read_games(file)->next().value().record);
  EXPECT_EQ(describe_table(machine, *loaded, saved_settings),
            describe_table(machine, *table, settings));
}

class RoundTrip : public testing::TestWithParam<const Machine*> {};

TEST_P(RoundTrip, ASavedGameLoadsAsItStood) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) expect_round_trip(*GetParam(), seed);
}

TEST_P(RoundTrip, SlowManySavedGamesLoadAsTheyStood) {
  for (std::uint64_t seed = 100; seed < 200; ++seed) expect_round_trip(*GetParam(), seed);
}

INSTANTIATE_TEST_SUITE_P(Every, RoundTrip,
                         testing::ValuesIn(all_machines().begin(), all_machines().end()),
                         [](const auto& test) { return std::string(test.param->name()); });

}  // namespace
}  // namespace gamechip
