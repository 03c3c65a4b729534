#include "panel/browser/messages.hpp"

#include <array>
#include <deque>
#include <map>
#include <set>

#include "machines/registry/registry.hpp"
#include "support/formats/json.hpp"

namespace gamechip::panel {
namespace {

template <class Range, class Convert>
Json list_of(const Range& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json part_json(const sim::Part& part) {
  return {{"kind", part.kind},
          {"name", part.name},
          {"caption", part.caption},
          {"colour", part.colour},
          {"place", {part.place.x, part.place.y, part.place.width, part.place.height}},
          {"view", {part.view.x, part.view.y, part.view.width, part.view.height}},
          {"elements", list_of(part.elements, [](const sim::Element& element) {
             return Json{{"name", element.name},
                         {"caption", element.caption},
                         {"key", std::string(element.key == 0 ? 0 : 1, element.key)}};
           })}};
}

Json mounted_json(const sim::Board::Mounted& mounted) {
  constexpr std::array kControls{"none", "momentary", "latching"};
  Json json = part_json(mounted.part);
  json["control"] = kControls.at(static_cast<std::size_t>(mounted.device->control()));
  return json;
}

Json summary_json(const Machine* machine) {
  const Machine::About about = machine->about();
  const sim::Wiring wiring = machine->wiring();
  return {{"name", machine->name()},
          {"title", about.title},
          {"summary", about.summary},
          {"board",
           {{"width", wiring.width},
            {"height", wiring.height},
            {"parts", list_of(wiring.parts, part_json)}}}};
}

Json settings_json(const Session& session, const CircuitShelf& circuits) {
  const Settings& settings = session.settings();
  Json list = Json::array();
  for (const Setting* setting : session.shown_settings()) {
    list.push_back(
        {{"name", setting->name},
         {"label", setting->label},
         {"value", settings.get(setting->name)},
         {"choices",
          list_of(circuits.choices(session.machine(), *setting), [](const Setting::Choice& choice) {
            return Json{{"value", choice.value}, {"label", choice.label}};
          })}});
  }
  return list;
}

Json inspector_json(const sim::Inspector& inspector, const CircuitShelf& circuits) {
  using Diagram = sim::StateDiagram;
  int next_id = 0;
  const auto probe_json = [&](const sim::Probe& probe) {
    return Json{{"id", next_id++},
                {"name", probe.name},
                {"meaning", probe.meaning},
                {"width", probe.signal.width()},
                {"secret", probe.secret}};
  };
  return {{"tick", inspector.tick_name},
          {"states", list_of(inspector.diagram.states,
                             [](const Diagram::State& state) {
                               return Json{{"value", state.value},
                                           {"name", state.name},
                                           {"column", state.column},
                                           {"row", state.row}};
                             })},
          {"transitions",
           list_of(inspector.diagram.transitions,
                   [](const Diagram::Transition& edge) {
                     return Json{{"from", edge.from}, {"to", edge.to}, {"label", edge.label}};
                   })},
          {"blocks", list_of(inspector.blocks, [&](const sim::Block& block) {
             return Json{{"name", block.name},
                         {"title", block.title},
                         {"own", circuits.is_shown_by(block)},
                         {"probes", list_of(block.probes, probe_json)}};
           })}};
}

Json session_json(const Session& session, const CircuitShelf& circuits) {
  Json json = summary_json(&session.machine());
  json["board"]["parts"] = list_of(session.board().parts(), mounted_json);
  json["rules"] = session.machine().about().rules;
  json["clock_hz"] = session.board().clock_hz();
  json["settings"] = settings_json(session, circuits);
  json["inspector"] = inspector_json(session.inspector(), circuits);
  return json;
}

Json action_json(const Guide::Action& action) {
  constexpr std::array kRoles{"move", "other", "restart"};
  return {{"id", action.id},
          {"label", action.label},
          {"detail", action.detail},
          {"role", kRoles.at(static_cast<std::size_t>(action.role))}};
}

Json label_json(const Guide::Label& label) {
  return {{"x", label.at.x}, {"y", label.at.y}, {"text", label.text}};
}

Json group_json(const Guide::ActionGroup& group) {
  return {{"title", group.title},
          {"columns", group.columns},
          {"actions", list_of(group.actions, action_json)}};
}

Json mark_json(const Guide::Mark& mark) {
  constexpr std::array kKinds{"last-move", "hint"};
  return {{"kind", kKinds.at(static_cast<std::size_t>(mark.kind))},
          {"path", list_of(mark.path, [](Stroke::Point at) { return Json::array({at.x, at.y}); })},
          {"square_size", mark.square_size}};
}

Json note_json(const CircuitStatus::Note& note) {
  const hdl::Problem& problem = note.problem;
  return {{"severity", problem.is_error() ? "error" : "warning"},
          {"file", problem.place.file},
          {"line", problem.place.line},
          {"message", problem.message},
          {"fix", problem.fix},
          {"source", note.line}};
}

/// Keeps the latest changes, up to `end`, of the probes that were asked for.
class WaveCollector final : public sim::ChangeSink {
 public:
  WaveCollector(std::span<const std::uint32_t> probes, Duration end) : end_(end) {
    for (const std::uint32_t probe : probes) waves[probe];
  }

  void add(const sim::Change& change) override {
    constexpr std::size_t kMostChanges = 4000;
    const auto wave = waves.find(change.probe);
    if (wave == waves.end() || change.time > end_) return;
    if (wave->second.size() == kMostChanges) {
      wave->second.pop_front();
      truncated.insert(change.probe);
    }
    wave->second.push_back(change);
  }

  std::map<std::uint32_t, std::deque<sim::Change>> waves;
  std::set<std::uint32_t> truncated;

 private:
  Duration end_;
};

}  // namespace

Json machine_message(const Desk& desk) {
  return {{"generation", desk.generation()},
          {"machines", list_of(all_machines(), summary_json)},
          {"machine",
           desk.session() != nullptr ? session_json(*desk.session(), desk.circuits()) : Json()}};
}

Json frame_message(const Session& session) {
  return {{"parts", list_of(session.board().parts(), [&](const sim::Board::Mounted& mounted) {
             const sim::Look look = session.look(mounted);
             return Json{{"levels", look.levels},
                         {"text", look.text},
                         {"readings", look.readings},
                         {"picture", look.picture ? look.picture->serial : 0}};
           })}};
}

Json guide_message(const Session& session) {
  const Guide guide = session.guide();
  Json settings = Json::object();
  for (const Setting& setting : session.settings().known()) {
    if (!setting.choices.empty()) settings[setting.name] = session.settings().get(setting.name);
  }
  return {{"prompt", guide.prompt},
          {"warning", guide.warning},
          {"controls", guide.controls},
          {"reset", guide.reset},
          {"labels", list_of(guide.labels, label_json)},
          {"facts", list_of(guide.facts,
                            [](const Guide::Fact& fact) {
                              return Json{{"label", fact.label},
                                          {"value", fact.value},
                                          {"active", fact.active}};
                            })},
          {"groups", list_of(guide.groups, group_json)},
          {"entry", guide.entry},
          {"routine", guide.routine},
          {"can_hint", guide.can_hint},
          {"hint", session.hint()},
          {"marks", list_of(guide.marks, mark_json)},
          {"log", guide.log},
          {"notice", session.notice()},
          {"busy", session.busy()},
          {"paused", session.paused()},
          {"settings", std::move(settings)},
          {"auto_continue", session.auto_continue()},
          {"bounce_ms", 1000 * in_seconds(session.board().bounce().length)}};
}

Json circuits_message(const Desk& desk) {
  constexpr std::array kStates{"ready", "building", "broken"};
  Json circuits = Json::array();
  for (const auto& [player, item] : desk.circuits().items()) {
    if (!desk.require_session().uses(player)) continue;
    circuits.push_back({{"name", player},
                        {"state", kStates.at(static_cast<std::size_t>(item.status.state))},
                        {"version", item.version},
                        {"problems", list_of(item.status.notes, note_json)}});
  }
  return {{"circuits", std::move(circuits)}};
}

Json signals_message(const Session& session) {
  Json values = Json::array();
  for (const sim::Block& block : session.inspector().blocks) {
    for (const sim::Probe& probe : block.probes)
      values.push_back(probe.format(probe.signal.read()));
  }
  return {{"time", in_seconds(session.board().now())},
          {"clocks", session.board().clocks()},
          {"state", session.inspector().diagram.present.read()},
          {"values", std::move(values)}};
}

Json earlier_message(const Desk& desk) {
  const auto entry_json = [](const EarlierGames::Entry* entry) {
    if (entry == nullptr) return Json();
    return Json{{"id", entry->id},
                {"title", entry->title},
                {"time", entry->game.time.time_since_epoch().count()}};
  };
  Json games = Json::array();
  for (const EarlierGames::Entry& entry : desk.earlier_games().entries()) {
    if (entry.is_listed) games.insert(games.begin(), entry_json(&entry));
  }
  return {{"undo", entry_json(desk.earlier_games().last_undo_step())},
          {"offer", entry_json(desk.offer())},
          {"games", std::move(games)},
          {"problem", desk.autosave_problem()}};
}

Json games_message(const std::vector<GameHeading>& games) {
  return {{"games", list_of(games, [](const GameHeading& game) {
             return Json{{"line", game.line},
                         {"title", game.title},
                         {"moves", game.moves},
                         {"error", game.error}};
           })}};
}

Json waves_message(Session& session, std::span<const std::uint32_t> probes, Duration span,
                   Duration end) {
  const std::vector<sim::Probe> all = session.inspector().probes();
  for (const std::uint32_t probe : probes) {
    if (probe >= all.size()) throw InputError("there is no probe {}", probe);
  }
  WaveCollector collector(probes, end);
  session.history().play(collector, end - span);

  const auto wave_json = [&](std::uint32_t probe) {
    return Json{{"id", probe},
                {"truncated", collector.truncated.contains(probe)},
                {"changes", list_of(collector.waves[probe], [&](const sim::Change& change) {
                   return Json::array({in_seconds(change.time), all[probe].format(change.value)});
                 })}};
  };
  return {{"start", in_seconds(end - span)},
          {"end", in_seconds(end)},
          {"kept_from", in_seconds(session.history().kept_from())},
          {"waves", list_of(probes, wave_json)}};
}

}  // namespace gamechip::panel
