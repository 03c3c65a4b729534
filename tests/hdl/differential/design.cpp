#include "hdl/differential/design.hpp"

#include <set>

namespace gamechip::hdl::differential {

std::optional<Design> design_of(Sources sources) {
  std::vector<Unit> modules;
  std::set<std::string> used;
  for (const SourceFile& file : sources) {
    if (file.is_neighbour) continue;
    for (Unit& unit : units_in(file)) {
      used.insert(unit.uses.begin(), unit.uses.end());
      if (!unit.is_package) modules.push_back(std::move(unit));
    }
  }
  std::erase_if(modules, [&](const Unit& unit) { return used.contains(unit.name); });
  if (modules.empty()) return std::nullopt;
  return Design{std::move(sources), std::move(modules.back())};
}

std::optional<Design> read_design(const std::filesystem::path& path) {
  return design_of(read_sources({&path, 1}));
}

}  // namespace gamechip::hdl::differential
