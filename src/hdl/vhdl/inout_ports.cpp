#include "hdl/vhdl/inout_ports.hpp"

#include "hdl/vhdl/top_entity.hpp"

namespace gamechip::hdl::vhdl {

std::vector<Insertion> inout_ports_as_buffers(const Project& project) {
  std::vector<Insertion> insertions;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] != "port" || tokens[i + 1] != "(") continue;
      for (const Token& token : tokens.slice(i, tokens.closing(i + 1)))
        if (token == "inout")
          insertions.push_back({unit.file, token.offset, "buffer", token.text.size()});
    }
  }
  return insertions;
}

void restore_inout_ports(std::span<Module> modules, const Project& project) {
  std::map<std::string, const Module*> by_name;
  for (Module& module : modules) {
    const DesignUnit* unit = module.has_body ? project.unit_at(module.position) : nullptr;
    if (unit == nullptr) continue;
    by_name.emplace(module.name, &module);
    std::set<std::string> inouts;
    for (const ModuleHeader::Port& port : header_of(project.primary_of(*unit)).ports)
      if (port.mode == ModuleHeader::Port::Mode::kInout) inouts.insert(port.name);
    // A record's fields are ports of their own, which stay outputs.
    for (Module::Port& port : module.outputs) port.is_inout = inouts.contains(port.name);
  }
  for (Module& module : modules) {
    for (Gate& gate : module.gates) {
      const auto part = by_name.find(gate.kind);
      for (std::size_t i = 0; part != by_name.end() && i < gate.outputs.size(); ++i)
        if (part->second->outputs.at(i).is_inout) gate.inouts.insert(gate.outputs[i].id);
    }
  }
}

}  // namespace gamechip::hdl::vhdl
