#include "sim/inspector.hpp"

#include <fmt/core.h>

#include <utility>

#include "support/text/text.hpp"

namespace gamechip::sim {

std::string Probe::format(std::uint64_t value) const {
  if (radix == Radix::kOctal) return fmt::format("{:0{}o}", value, (signal.width() + 2) / 3);
  if (radix == Radix::kDecimal) return std::to_string(value);
  if (radix == Radix::kSigned) {
    const int spare = 64 - signal.width();
    return std::to_string(static_cast<std::int64_t>(value << spare) >> spare);
  }
  if (radix == Radix::kHex) return fmt::format("{:0{}X}", value, (signal.width() + 3) / 4);
  return fmt::format("{:0{}b}", value, signal.width());
}

std::vector<Probe> Inspector::probes() const {
  std::vector<Probe> all;
  for (const Block& block : blocks) all.insert(all.end(), block.probes.begin(), block.probes.end());
  return all;
}

std::size_t Inspector::probe_count() const {
  std::size_t count = 0;
  for (const Block& block : blocks) count += block.probes.size();
  return count;
}

const Probe& Inspector::probe(std::size_t index) const {
  std::size_t block = 0;
  while (index >= blocks.at(block).probes.size()) index -= blocks[block++].probes.size();
  return blocks[block].probes[index];
}

std::vector<Probe> find_probes(const Circuit& circuit, std::span<const ProbeRow> rows) {
  std::vector<Probe> probes;
  for (const ProbeRow& row : rows) {
    const Signal signal = circuit.signal(row.net.empty() ? to_lower(row.name) : row.net);
    probes.push_back(
        {std::string(row.name), std::string(row.meaning), signal, row.radix, row.secret});
  }
  return probes;
}

Block whole_circuit(const Circuit& circuit, std::string name, std::string title) {
  Block block{std::move(name), std::move(title), {}};
  for (const auto& [direction, meaning] :
       {std::pair{Net::Direction::kInput, "Input"}, std::pair{Net::Direction::kOutput, "Output"},
        std::pair{Net::Direction::kInternal, "Internal"}}) {
    for (const auto& [path, net] : circuit.nets()) {
      const Signal signal = circuit.find(path);
      if (net.direction != direction || path == "clk" || !signal) continue;
      block.probes.push_back({path, meaning, signal, net.width > 4 ? Radix::kHex : Radix::kBinary});
    }
  }
  return block;
}

Inspector with_own_blocks(Inspector inspector, const Circuit& chip) {
  const std::string marker = fmt::format(".{}", kOwnScope);
  std::map<std::string, Block> blocks;
  for (Probe& probe : whole_circuit(chip, "", "").probes) {
    const std::size_t at = ('.' + probe.name).find(marker);
    if (at == std::string::npos) continue;
    const std::string instance = at == 0 ? "core" : probe.name.substr(0, at - 1);
    probe.name.erase(0, at + kOwnScope.size());
    probe.meaning.clear();
    if (probe.name == "clk") continue;
    blocks.try_emplace(instance, Block{"own_" + instance, "Your block, as " + instance, {}, true})
        .first->second.probes.push_back(std::move(probe));
  }
  for (auto& [instance, block] : blocks) inspector.blocks.push_back(std::move(block));
  return inspector;
}

}  // namespace gamechip::sim
