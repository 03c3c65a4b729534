// What every machine must do. A new one is tested from the day that it is registered.

#include <gtest/gtest.h>

#include <set>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"
#include "sim/script_runner.hpp"
#include "testing/errors.hpp"

namespace gamechip {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kWholeGame = 1000;

class Conformance : public testing::TestWithParam<const Machine*> {
 protected:
  static const Machine& machine() { return *GetParam(); }
  static const AnyGame& game() { return machine().game(); }

  static void expect_chip_agrees(const Record& record) {
    const Verdict verdict = replay_on_chip(machine(), record, machine().replay_settings());
    EXPECT_EQ(verdict.error, "") << to_line(record_to_json(record));
    EXPECT_EQ(verdict.moves, record.moves.size());
  }

  /// Runs the board until the guide has a move or a routine action to offer, or the game is over.
  static Guide await_guide(Table& table) {
    for (int wait = 0; wait < 200; ++wait) {
      Guide guide = table.guide();
      if (!guide.entry.empty() || !guide.routine.empty()) return guide;
      if (table.moves_made() > 0 && game().replay(table.record()).result != Result::kUnfinished)
        break;
      table.board().run_for(100ms);
    }
    return table.guide();
  }
};

TEST_P(Conformance, RandomGamesAreLegalRepeatableAndSurviveARecord) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Json saved = record_to_json(game().random_game(seed, kWholeGame));
    EXPECT_EQ(saved, record_to_json(game().random_game(seed, kWholeGame)));
    const Record record = record_from_json(parse_json(to_line(saved)));
    const Verdict verdict = game().replay(record);
    EXPECT_EQ(verdict.error, "");
    EXPECT_EQ(verdict.moves, record.moves.size());
    EXPECT_NE(verdict.result, Result::kUnfinished);
    EXPECT_TRUE(verdict.state.is_object());
  }
}

TEST_P(Conformance, ABadMoveIsNamedAndChangesNothing) {
  Record record = game().random_game(1, 1);
  const Verdict before = game().replay(record);
  record.moves.emplace_back();
  for (const char* move : {"", "?", "-", "0", "99999999999999999999-1", "1-1-1", "é"}) {
    record.moves.back() = move;
    const Verdict after = game().replay(record);
    EXPECT_THAT(after.error, testing::HasSubstr("move 2")) << move;
    EXPECT_EQ(after.state, before.state) << move;
  }
}

TEST_P(Conformance, AMisspeltSetupIsRefused) {
  Record record = game().random_game(1, 0);
  Json misspelt{{"stakcs", 1}};
  for (const auto& field : record.setup.items()) misspelt[field.key() + "x"] = field.value();
  record.setup = misspelt;
  EXPECT_THAT([&] { game().replay(record); }, test::refuses<InputError>("setup"));
}

TEST_P(Conformance, HasTheUsualPlayersAndRefusesOthers) {
  for (const char* name : {"random", "best", "best,time=50ms"})
    EXPECT_NE(game().analyst(PlayerSpec(name)), nullptr);
  EXPECT_THAT([] { game().analyst(PlayerSpec("nobody")); }, test::refuses<InputError>("nobody"));
  EXPECT_THAT([] { game().analyst(PlayerSpec("random,x=1")); }, test::refuses<InputError>("\"x\""));
}

TEST_P(Conformance, EveryPlayerMovesLegallyAndForgetsEarlierGames) {
  Record opening = game().random_game(2, kWholeGame);
  const Record other_game = game().random_game(3, 0);
  opening.moves.clear();
  for (const PlayerInfo& player : game().players()) {
    SCOPED_TRACE(player.name);
    const auto analyst = game().analyst(PlayerSpec(player.name));
    Record record = opening;
    for (int ply = 0; ply < 3; ++ply) {
      const Analysis analysis = analyst->analyze(record, 7);
      if (!analysis.move) break;
      if (ply == 2) {
        analyst->analyze(other_game, 8);
        EXPECT_EQ(analyst->analyze(record, 7).move, analysis.move);
      }
      record.moves.push_back(*analysis.move);
      ASSERT_EQ(game().replay(record).error, "");
    }
  }
}

TEST_P(Conformance, TheChipAgreesWithTheRules) {
  expect_chip_agrees(game().random_game(4, 0));
  expect_chip_agrees(game().random_game(5, 3));
  expect_chip_agrees(game().random_game(6, 60));
}

TEST_P(Conformance, SlowTheChipAgreesWithTheRulesInManyGames) {
  for (std::uint64_t seed = 100; seed < 110; ++seed) {
    expect_chip_agrees(game().random_game(seed, kWholeGame));
  }
}

TEST_P(Conformance, ALoadedGameSavesAsItWas) {
  const Record record = game().random_game(7, 4);
  const auto table = machine().open(machine().replay_settings());
  table->load(record);
  EXPECT_EQ(table->moves_made(), record.moves.size());
  EXPECT_EQ(table->record().moves, record.moves);
  EXPECT_EQ(game().replay(table->record()).state, game().replay(record).state);
}

TEST_P(Conformance, AGameLoadsUnderTheUsualSettingsToo) {
  const Record record = game().random_game(8, 4);
  const auto table = machine().open(Settings(machine().settings()));
  table->load(record);
  std::vector<std::string> moves = table->record().moves;
  moves.resize(record.moves.size());  // The machine may have answered already.
  EXPECT_EQ(moves, record.moves);
}

TEST_P(Conformance, APersonCanPlayByTheGuideAlone) {
  Settings settings(machine().settings());
  settings.seed = 9;
  const auto table = machine().open(settings);
  const auto person = game().analyst(PlayerSpec("random"));
  for (std::uint64_t step = 0; step < 100 && table->moves_made() < 4; ++step) {
    const Guide guide = await_guide(*table);
    EXPECT_NE(guide.prompt, "");
    for (const std::string& control : guide.controls) table->board().locate(control);
    for (const Guide::ActionGroup& group : guide.groups) {
      for (const Guide::Action& action : group.actions) table->plan(action.id);
    }
    const std::optional<std::string> action =
        guide.routine.empty() ? person->analyze(table->record(), step).move : guide.routine;
    if (!action) break;
    sim::perform(table->board(), table->plan(*action));
  }
  const Verdict verdict = game().replay(table->record());
  EXPECT_EQ(verdict.error, "");
  EXPECT_TRUE(verdict.moves >= 4 || verdict.result != Result::kUnfinished);
  EXPECT_FALSE(table->guide().log.empty());
  EXPECT_THROW(table->plan("no such action"), Error);
}

TEST_P(Conformance, EveryChoiceOfEverySettingOpens) {
  for (const Setting& setting : machine().settings()) {
    for (const Setting::Choice& choice : setting.choices) {
      Settings settings(machine().settings());
      if (!setting.depends_on.empty()) settings.set(setting.depends_on, setting.needed_for.front());
      settings.set(setting.name, choice.value);
      const auto table = machine().open(settings);
      table->board().run_for(50ms);
      EXPECT_NE(table->guide().prompt, "") << setting.name << '=' << choice.value;
    }
  }
}

bool overlap(const sim::Place& a, const sim::Place& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

TEST_P(Conformance, ThePartsFitTheBoardAndCanBeToldApart) {
  const sim::Wiring wiring = machine().wiring();
  std::multiset<std::string> names;
  std::multiset<char> keys;
  for (const sim::Part& part : wiring.parts) {
    EXPECT_LE(part.place.x + part.place.width, wiring.width) << part.name;
    EXPECT_LE(part.place.y + part.place.height, wiring.height) << part.name;
    for (const sim::Part& neighbour : wiring.parts) {
      EXPECT_TRUE(&part == &neighbour || !overlap(part.place, neighbour.place)) << part.name;
    }
    for (const sim::Element& element : part.elements) {
      names.insert(to_lower(element.name));
      if (element.key != 0) keys.insert(element.key);
    }
  }
  for (const std::string& name : names) EXPECT_EQ(names.count(name), 1) << name;
  for (const char key : keys) EXPECT_EQ(keys.count(key), 1) << key;
}

TEST_P(Conformance, TheInspectorIsWhole) {
  const auto table = machine().open(Settings(machine().settings()));
  const sim::Inspector inspector = table->inspector();
  std::set<int> states;
  for (const auto& state : inspector.diagram.states) states.insert(state.value);
  for (const auto& edge : inspector.diagram.transitions) {
    EXPECT_TRUE(states.contains(edge.from) && states.contains(edge.to)) << edge.label;
  }
  table->board().run_for(100ms);
  EXPECT_TRUE(states.contains(inspector.diagram.present.value()));
  EXPECT_TRUE(inspector.tick);
  EXPECT_FALSE(inspector.probes().empty());
  for (const sim::Probe& probe : inspector.probes()) {
    EXPECT_TRUE(probe.signal && !probe.meaning.empty()) << probe.name;
  }
  EXPECT_FALSE(machine().about().rules.empty());
}

INSTANTIATE_TEST_SUITE_P(Every, Conformance,
                         testing::ValuesIn(all_machines().begin(), all_machines().end()),
                         [](const auto& test) { return std::string(test.param->name()); });

}  // namespace
}  // namespace gamechip
