#include "panel/reload/circuit_builder.hpp"

#include <algorithm>
#include <utility>

#include "arena/any_game.hpp"
#include "lab/players.hpp"
#include "machines/circuit_files.hpp"
#include "machines/registry/registry.hpp"
#include "panel/reload/file_watcher.hpp"

namespace gamechip::panel {
namespace {

bool same_sources(const hdl::Sources& a, const hdl::Sources& b) {
  return std::ranges::equal(a, b, [](const hdl::SourceFile& one, const hdl::SourceFile& other) {
    return one.name == other.name && one.text == other.text;
  });
}

/// A text that changes with the design's logic or text, but not with the files that lie beside it.
std::string identity_of(const lab::Design& design, const hdl::Sources& sources) {
  std::string identity = design.fingerprint;
  for (const hdl::SourceFile& file : sources) {
    if (std::ranges::count(design.files, file.name) > 0) identity += file.text;
  }
  return identity;
}

/// Whether the setting names a player, and the value a file rather than one of the machine's own.
bool names_circuit(const Machine& machine, const std::string& name, const std::string& value) {
  const auto setting = std::ranges::find(machine.settings(), name, &Setting::name);
  if (machine.socket() == nullptr || setting == machine.settings().end()) return false;
  const auto is_built_in = [&](const std::string& player) {
    return std::ranges::any_of(machine.game().players(), [&](const PlayerInfo& known) {
      return equal_ignoring_case(known.name, player);
    });
  };
  if (!is_built_in(setting->fallback)) return false;
  const PlayerSpec player(value);
  return player.names_files() && !is_built_in(player.name());
}

}  // namespace

CircuitBuilder::CircuitBuilder(const Machine* machine, const std::string& player)
    : player_(player), sources_(hdl::read_sources(lab::paths_of(player_))), machine_(machine) {
  circuit_options(player_);  // Throws for an unknown option.
  post(build({}));
  thread_ = std::jthread([this](const std::stop_token& stop) {
    FileWatcher watcher([this] { return paths_to_watch(); }, std::chrono::milliseconds(100));
    rebuild(stop);  // The files may have been saved during the first build.
    while (watcher.wait_for_change(stop)) rebuild(stop);
  });
}

std::vector<std::filesystem::path> CircuitBuilder::paths_to_watch() const {
  std::vector<std::filesystem::path> paths = lab::paths_of(player_);
  for (const hdl::SourceFile& file : sources_) {
    paths.insert(paths.end(), {file.name, std::filesystem::path(file.name).parent_path()});
  }
  return paths;
}

void CircuitBuilder::rebuild(const std::stop_token& stop) {
  try {
    const bool was_readable = std::exchange(readable_, false);
    hdl::Sources sources = hdl::read_sources(lab::paths_of(player_));
    readable_ = true;
    if (was_readable && same_sources(sources, sources_)) return;
    sources_ = std::move(sources);
    post({{BuildStatus::State::kBuilding}});
    post(build(stop));
  } catch (const hdl::DesignError& error) {
    post({BuildStatus::of(error.problems(), sources_)});
  } catch (const std::exception& error) {
    post({BuildStatus::of(error)});
  }
}

CircuitBuilder::Result CircuitBuilder::build(const std::stop_token& stop) {
  const lab::Design design = lab::import_design(
      sources_,
      {.machine = machine_, .top = player_.text("top").value_or(""), .runner = {.stop = stop}});
  if (machine_ == nullptr) machine_ = design.machine;

  Result result{BuildStatus::of(design.warnings, sources_)};
  if (std::string identity = identity_of(design, sources_); identity != identity_) {
    result.product = lab::compile(design);
    identity_ = std::move(identity);
  }
  return result;
}

const Machine* watch_circuits(PlayerCircuits& circuits, const Machine* machine,
                              const std::map<std::string, std::string>& settings) {
  for (const auto& [name, given] : settings) {
    const std::string player(trim(given));
    if (!names_circuit(machine != nullptr ? *machine : *all_machines().front(), name, player)) {
      continue;
    }
    if (!circuits.items().contains(player)) {
      auto builder = std::make_unique<CircuitBuilder>(machine, player);
      machine = &builder->machine();
      circuits.add(player, *machine, std::move(builder));
    }
    circuits.offer(player, name);
  }
  return machine;
}

}  // namespace gamechip::panel
