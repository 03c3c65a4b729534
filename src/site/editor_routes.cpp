#include "site/editor_routes.hpp"

#include <algorithm>
#include <sstream>

#include "arena/any_game.hpp"
#include "boards/board_file.hpp"
#include "lab/assignments/outcome_report.hpp"
#include "lab/blocks/own_blocks.hpp"
#include "lab/trial/checkup.hpp"
#include "machines/registry/registry.hpp"
#include "panel/protocol/messages.hpp"
#include "project/starter/starter.hpp"
#include "site/host.hpp"
#include "support/formats/json.hpp"

namespace gamechip::site {
namespace {

using panel::BuildStatus;

hdl::Sources sources_here() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(".")) {
    const std::filesystem::path file = entry.path().lexically_normal();
    if (!entry.is_regular_file() || !hdl::is_source_name(file.native())) continue;
    if (hdl::language_of(file.native()) == hdl::Language::kVhdl) throw no_vhdl();
    files.push_back(file);
  }
  if (files.empty()) throw InputError("there is no Verilog or SystemVerilog file");
  std::ranges::sort(files);
  return hdl::read_sources(files);
}

const Machine* named_machine(const Json& command) {
  const std::string name = command.value("machine", "");
  return name.empty() ? nullptr : &find_machine(name);
}

Json starter_files(const Json& command) {
  std::istringstream no_input;
  const boards::Board board = boards::find_board(string_field(command, "board"), no_input);
  Json files;
  for (const auto& [path, text] : project::make_starter(board).files) files[path.string()] = text;
  return files;
}

}  // namespace

panel::Response EditorRoutes::respond(const panel::Request& request) {
  const Json command = parse_json(request.body);
  const std::string_view route = std::string_view(request.path).substr(request.path.rfind('/') + 1);
  if (route == "open") return {.body = to_line(open(command))};
  if (route == "starter") return {.body = to_line(starter_files(command))};
  if (route == "build") return {.body = to_line(build(command))};
  if (route == "check") return {.body = to_line(check(command))};
  if (route == "match") return {.body = to_line(play_match(command))};
  throw InputError("there is no route {}", quote(route));
}

/// Unlike the panel's route, it takes the settings that have no choices, as the command line does.
Json EditorRoutes::open(const Json& command) {
  workspace_.open(find_machine(string_field(command, "machine")), command.at("settings"));
  return Json::object();
}

Json EditorRoutes::build(const Json& command) {
  BuildStatus status;
  hdl::Sources sources;
  try {
    const bool is_project = command.at("kind") == "project";
    if (!is_project) sources = sources_here();
    status = is_project ? build_project(command) : build_circuit(command, sources);
  } catch (const hdl::DesignError& error) {
    status = BuildStatus::of(error.problems(), sources);
  } catch (const Error& error) {
    status = BuildStatus::of(error);
  }
  if (status.state == BuildStatus::State::kBroken) {
    if (circuit_ != nullptr) circuit_->post({status});
    if (project_ != nullptr) project_->post({status});
  }

  Json opponents = Json::array();
  if (player_) {
    for (const PlayerInfo& player : machine_->game().players()) opponents.push_back(player.name);
  }
  return {{"ok", status.state == BuildStatus::State::kReady},
          {"problems", panel::problems_json(status)},
          {"opponents", opponents}};
}

BuildStatus EditorRoutes::build_circuit(const Json& command, const hdl::Sources& sources) {
  const bool is_block = command.at("kind") == "block";
  const Machine* machine = machine_ != nullptr ? machine_ : named_machine(command);
  const std::string name = circuit_ != nullptr ? player_name_ : sources.front().name;
  Circuits circuits;
  BuildStatus status;
  if (is_block) {
    lab::OwnBlocks blocks(sources, {});
    machine = blocks.machine(machine);
    if (machine == nullptr) machine = all_machines().front();
    circuits = blocks.compile(*machine, false);
    status = BuildStatus::of(blocks.warnings(), sources);
  } else {
    const lab::Design design = lab::import_design(sources, {machine});
    machine = design.machine;
    player_ = lab::compile(design);
    circuits = {{name, *player_}};
    status = BuildStatus::of(design.warnings, sources);
  }

  if (circuit_ == nullptr) {
    auto mailbox = std::make_unique<Mailbox<panel::PlayerCircuits::Product>>();
    circuit_ = mailbox.get();
    circuit_->post({status, circuits});
    machine_ = machine;
    player_name_ = name;
    workspace_.circuits().add(name, *machine, std::move(mailbox), is_block);
    if (!is_block) workspace_.circuits().offer(name, "player");
  } else {
    circuit_->post({status, circuits});
  }
  if (workspace_.game() == nullptr || &workspace_.game()->machine() != machine) {
    workspace_.open(*machine, is_block ? std::map<std::string, std::string>()
                                       : std::map<std::string, std::string>{{"player", name}});
  }
  return status;
}

BuildStatus EditorRoutes::build_project(const Json& command) {
  auto [project, problems] = project::try_build(
      ".", {command.value("top", ""), command.value("pins", ""), command.value("board", "")});
  problems.insert(problems.end(), project.warnings.begin(), project.warnings.end());
  BuildStatus status = BuildStatus::of(std::move(problems), project.sources);
  if (status.state == BuildStatus::State::kBroken) return status;

  auto mailbox = std::make_unique<Mailbox<panel::ProjectSession::Product>>();
  const bool is_first = project_ == nullptr;
  (is_first ? mailbox.get() : project_)
      ->post({status, std::make_shared<const project::Project>(std::move(project))});
  if (is_first) {
    auto* const kept = mailbox.get();
    workspace_.open_project(std::move(mailbox));
    project_ = kept;
  }
  return status;
}

Json EditorRoutes::check(const Json& command) {
  const hdl::Sources sources = sources_here();
  if (command.at("kind") == "player") {
    const lab::Checkup checkup = lab::check_design(sources, {named_machine(command)}, {});
    return {{"ok", checkup.ok()}, {"text", lab::checkup_text(checkup, sources, {})}};
  }
  const lab::Lab lab = lab::read_lab("/lab/lab.toml", {});
  if (!std::holds_alternative<lab::ModuleLab>(lab.task))
    throw InputError("that lab is not a module's");
  const lab::Outcome outcome = lab::check_module(lab, sources, {.seed = lab.seed.value_or(1)});
  return {{"ok", outcome.ok()}, {"text", lab::outcome_text(lab, outcome, {})}};
}

/// A request with an `opponent` begins a match, and each one after it plays on for a moment.
Json EditorRoutes::play_match(const Json& command) {
  constexpr std::uint64_t kMostGames = 100'000;
  if (!player_) throw Failure("no player has been built yet");
  if (command.contains("opponent")) {
    const std::uint64_t games = unsigned_field(command, "games");
    if (games < 2 || games > kMostGames) throw InputError("a match has 2 to {} games", kMostGames);
    match_ = std::make_unique<Match>(*machine_, player_name_, *player_,
                                     string_field(command, "opponent"), games);
  }
  if (!match_) throw Failure("no match has begun");
  match_->play_for(std::chrono::milliseconds(100));
  return {{"done", match_->is_over()}, {"text", match_->text()}};
}

}  // namespace gamechip::site
