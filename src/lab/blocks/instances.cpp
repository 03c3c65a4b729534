#include "lab/blocks/instances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/any_game.hpp"
#include "support/text/text.hpp"

namespace gamechip::lab {
namespace {

constexpr std::string_view kWirePrefix = "gamechip_parameters_of_";
constexpr std::size_t kParameterBits = 32;

}  // namespace

Replacements with_parameter_wires(std::span<const Block* const> blocks) {
  Replacements replacements;
  for (const Block* block : blocks) {
    std::string values;  // The first parameter is in the lowest bits.
    std::size_t bits = 0;
    for (const Block::Parameter& parameter : block->parameters) {
      if (parameter.is_local) continue;
      values.insert(0, fmt::format(", {}'({})", kParameterBits, parameter.name));
      bits += kParameterBits;
    }
    std::string text(block->text);
    text.insert(block->body, fmt::format("(* keep *) wire [{}:0] {}{} = {{1'b0{}}};", bits,
                                         kWirePrefix, block->name, values));
    replacements.emplace(block->file, std::move(text));
  }
  return replacements;
}

void add_instances(std::string_view json, Instances& instances) {
  const Json listing = Json::parse(json);
  for (const Json& module : listing.at("modules")) {
    for (const auto& [path, wire] : module.at("netnames").items()) {
      const Block* block = find_block(path.substr(path.rfind(kWirePrefix) + kWirePrefix.size()));
      hdl::Parameters parameters;
      std::size_t next_bit = 0;
      for (const Block::Parameter& parameter : block->parameters) {
        if (parameter.is_local) continue;
        std::uint32_t value = 0;
        for (std::size_t bit = 0; bit < kParameterBits; ++bit)
          value |= (wire.at("bits").at(next_bit++) == "1" ? 1U : 0U) << bit;
        parameters[parameter.name] = static_cast<std::int32_t>(value);
      }
      instances[block].insert(std::move(parameters));
    }
  }
}

std::vector<SimulatedModule> simulated_modules(const Machine& machine, bool true_clock) {
  constexpr std::string_view kCircuitPlayer = "chip:";
  const auto part = [&](std::string_view name) {
    return fmt::format("{}_{}", machine.name(), name);
  };
  std::vector<SimulatedModule> modules{
      {part("core"), find_block(part("core")), {{"CLK_HZ", machine.clock_hz(true_clock)}}}};
  for (const char* apart : {"display", "engine", "camera"}) {
    if (const Block* top = find_block(part(apart))) modules.push_back({top->name, top});
  }
  for (const PlayerInfo& player : machine.game().players()) {
    if (!player.name.starts_with(kCircuitPlayer)) continue;
    if (const Block* top = find_block(part(player.name.substr(kCircuitPlayer.size()))))
      modules.push_back({player.name, top});
  }
  return modules;
}

Instances instances_in(const SimulatedModule& module, std::span<const Block* const> blocks,
                       const hdl::JobRunner& runner) {
  const Replacements wired = with_parameter_wires(blocks);
  hdl::Sources sources = module.top->sources();
  const auto is_wired = [&](const hdl::SourceFile& file) { return wired.contains(file.name); };
  if (std::ranges::none_of(sources, is_wired)) return {};

  std::string text;
  std::stable_partition(sources.begin(), sources.end(),
                        [](const hdl::SourceFile& file) { return file.name.ends_with("_pkg.sv"); });
  for (const hdl::SourceFile& file : sources)
    text += is_wired(file) ? wired.at(file.name) : file.text;
  std::string options = "--top " + module.top->name;
  for (const auto& [name, value] : module.parameters)
    options += fmt::format(" -G {}={}", name, value);
  const hdl::Job job{.tool = tool::kYosys,
                     .arguments = {"-Q", "-T", "-q", "-s", "script"},
                     .inputs = {{"chip.sv", std::move(text)},
                                {"script", fmt::format("read_slang -j 1 {} chip.sv\n{}", options,
                                                       kListInstances)}},
                     .outputs = {std::string(kInstancesFile)},
                     .is_generated = true};
  // The sources are our own, so the job is its own control.
  Instances instances;
  add_instances(runner.run(job, job).outputs.at(std::string(kInstancesFile)), instances);
  return instances;
}

}  // namespace gamechip::lab
