#include "panel/protocol/messages.hpp"

#include <array>

#include "machines/registry/registry.hpp"
#include "panel/protocol/bench_messages.hpp"
#include "support/formats/json.hpp"

namespace gamechip::panel {
namespace {

template <class Range, class Convert>
Json list_of(const Range& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json place_json(const sim::Place& place) { return {place.x, place.y, place.width, place.height}; }

Json part_json(const sim::Part& part) {
  return {{"kind", part.kind},
          {"name", part.name},
          {"caption", part.caption},
          {"colour", part.colour},
          {"place", place_json(part.place)},
          {"view", place_json(part.view)},
          {"is_cross", part.is_cross},
          {"elements", list_of(part.elements, [](const sim::Element& element) {
             return Json{{"name", element.name},
                         {"caption", element.caption},
                         {"key", std::string(element.key == 0 ? 0 : 1, element.key)},
                         {"held_key", element.held_key},
                         {"unused", element.unused}};
           })}};
}

Json board_json(const sim::Wiring& wiring) {
  return {{"title", wiring.title},
          {"colour", wiring.colour},
          {"width", wiring.width},
          {"height", wiring.height},
          {"parts", list_of(wiring.parts, part_json)},
          {"fixtures", list_of(wiring.fixtures, [](const sim::Fixture& fixture) {
             return Json{{"kind", fixture.kind},
                         {"label", fixture.label},
                         {"place", place_json(fixture.place)}};
           })}};
}

Json mounted_json(const sim::Board::Mounted& mounted) {
  constexpr std::array kControls{"none", "momentary", "latching"};
  Json json = part_json(mounted.part);
  json["control"] = kControls.at(static_cast<std::size_t>(mounted.device->control()));
  json["takes_keys"] = mounted.device->takes_keys();
  return json;
}

Json summary_json(const Machine* machine) {
  const Machine::About about = machine->about();
  return {{"name", machine->name()},
          {"title", about.title},
          {"summary", about.summary},
          {"board", board_json(machine->wiring())}};
}

Json settings_json(const GameSession& game, const PlayerCircuits& circuits) {
  const Settings& settings = game.settings();
  Json list = Json::array();
  for (const Setting* setting : game.shown_settings()) {
    list.push_back(
        {{"name", setting->name},
         {"label", setting->label},
         {"value", settings.get(setting->name)},
         {"choices",
          list_of(circuits.choices(game.machine(), *setting), [](const Setting::Choice& choice) {
            return Json{{"value", choice.value}, {"label", choice.label}};
          })}});
  }
  return list;
}

Json inspector_json(const sim::Inspector& inspector, const PlayerCircuits& circuits) {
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

Json game_json(const GameSession& game, const PlayerCircuits& circuits) {
  Json json = summary_json(&game.machine());
  json["rules"] = game.machine().about().rules;
  json["settings"] = settings_json(game, circuits);
  return json;
}

Json project_json(const project::Project& project) {
  return {{"name", project.top},
          {"title", project.title},
          {"summary", ""},
          {"board", board_json(project.wiring)},
          {"choices", project.choices},
          {"proposal", project.proposal},
          {"rules", Json::array()},
          {"settings", Json::array()}};
}

Json session_json(const Workspace& workspace) {
  const session::Session& session = workspace.require_session();
  const ProjectSession* project = workspace.project();
  Json json = project != nullptr ? project_json(project->project())
                                 : game_json(workspace.require_game(), workspace.circuits());
  json["is_project"] = project != nullptr;
  json["board"]["parts"] = list_of(session.board().parts(), mounted_json);
  json["clock_hz"] = session.board().clock_hz();
  json["inspector"] = inspector_json(session.inspector(), workspace.circuits());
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

Json note_json(const BuildStatus::Note& note) {
  const hdl::Problem& problem = note.problem;
  return {{"severity", problem.is_error() ? "error" : "warning"},
          {"file", problem.place.file},
          {"line", problem.place.line},
          {"message", problem.message},
          {"fix", problem.fix},
          {"source", note.line}};
}

Json choices_made_json(const GameSession* game) {
  Json values = Json::object();
  if (game == nullptr) return values;
  for (const Setting& setting : game->settings().known()) {
    if (!setting.choices.empty()) values[setting.name] = game->settings().get(setting.name);
  }
  return values;
}

}  // namespace

Json machine_message(const Workspace& workspace) {
  if (const BenchView* bench = workspace.bench())
    return {{"generation", workspace.generation()},
            {"machines", Json::array()},
            {"machine", bench_json(bench->run())}};
  return {{"generation", workspace.generation()},
          {"machines",
           workspace.project() != nullptr ? Json::array() : list_of(all_machines(), summary_json)},
          {"machine", workspace.session() != nullptr ? session_json(workspace) : Json()}};
}

Json frame_message(const session::Session& session) {
  return {{"parts", list_of(session.board().parts(), [&](const sim::Board::Mounted& mounted) {
             const sim::Look look = session.look(mounted);
             Json part{{"levels", look.levels},
                       {"text", look.text},
                       {"readings", look.readings},
                       {"picture", look.picture ? look.picture->serial : 0}};
             if (look.picture) part["size"] = {look.picture->width, look.picture->height};
             return part;
           })}};
}

Json guide_message(const Workspace& workspace) {
  const session::Session& session = workspace.require_session();
  const GameSession* game = workspace.game();
  const Guide guide = game != nullptr ? game->guide() : Guide{};
  const std::optional<double> speed = session.speed();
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
          {"hint", game != nullptr ? game->hint() : ""},
          {"marks", list_of(guide.marks, mark_json)},
          {"log", guide.log},
          {"notice", session.notice()},
          {"busy", game != nullptr && game->busy()},
          {"paused", session.paused()},
          {"speed", speed ? Json(*speed) : Json()},
          {"device_warnings", session.board().warnings()},
          {"settings", choices_made_json(game)},
          {"auto_continue", game != nullptr && game->auto_continue()},
          {"bounce_ms", 1000 * in_seconds(session.board().bounce().length)}};
}

Json problems_json(const BuildStatus& status) { return list_of(status.notes, note_json); }

Json circuits_message(const Workspace& workspace) {
  constexpr std::array kStates{"ready", "building", "broken"};
  return {{"circuits", list_of(workspace.user_designs(), [&](const UserDesign* design) {
             return Json{{"name", design->name},
                         {"state", kStates.at(static_cast<std::size_t>(design->status.state))},
                         {"version", design->version},
                         {"problems", problems_json(design->status)}};
           })}};
}

Json signals_message(const session::Session& session) {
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

Json earlier_message(const Workspace& workspace) {
  const auto entry_json = [](const EarlierGames::Entry* entry) {
    if (entry == nullptr) return Json();
    return Json{{"id", entry->id},
                {"title", entry->title},
                {"time", entry->game.time.time_since_epoch().count()}};
  };
  Json games = Json::array();
  for (const EarlierGames::Entry& entry : workspace.earlier_games().entries()) {
    if (entry.is_listed) games.insert(games.begin(), entry_json(&entry));
  }
  return {{"undo", entry_json(workspace.earlier_games().last_undo_step())},
          {"offer", entry_json(workspace.offer())},
          {"games", std::move(games)},
          {"problem", workspace.autosave_problem()}};
}

Json games_message(const std::vector<GameHeading>& games) {
  return {{"games", list_of(games, [](const GameHeading& game) {
             return Json{{"line", game.line},
                         {"title", game.title},
                         {"moves", game.moves},
                         {"error", game.error}};
           })}};
}

Json waves_message(session::Session& session, std::span<const std::uint32_t> probes, Duration span,
                   Duration end) {
  session.waves().request(probes);
  const sim::History& history = session.waves().history();

  Duration all_kept_from{};
  Json waves = list_of(probes, [&](std::uint32_t id) {
    const sim::Probe& probe = session.inspector().probe(id);
    const auto entries = history.between(id, end - span, end);
    const auto change_json = [&](const sim::History::Entry& entry) {
      return Json::array({in_seconds(std::max(entry.time, end - span)), probe.format(entry.value)});
    };
    const Duration kept_from = history.kept_from(id).value();
    all_kept_from = std::max(all_kept_from, kept_from);
    return Json{{"id", id},
                {"kept_from", in_seconds(kept_from)},
                {"truncated", entries.size() > kMostChangesSent},
                {"changes",
                 list_of(entries.last(std::min(entries.size(), kMostChangesSent)), change_json)}};
  });
  return {{"start", in_seconds(end - span)},
          {"end", in_seconds(end)},
          {"kept_from", in_seconds(all_kept_from)},
          {"waves", std::move(waves)}};
}

}  // namespace gamechip::panel
