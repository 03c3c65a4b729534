#include "sim/link.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::sim {

void add_links(std::vector<Link>& links, const Circuit& source, std::string_view from,
               const Circuit& target, std::string_view to) {
  constexpr int kWord = 32;
  const auto net = target.nets().find(to);
  const int width = net == target.nets().end() ? 0 : net->second.width;
  if (width <= kWord) return links.push_back({source.signal(from), target.signal(to)});
  for (int lsb = 0; lsb < width; lsb += kWord) {
    const auto bits = fmt::format("[{}:{}]", std::min(lsb + kWord, width) - 1, lsb);
    links.push_back(
        {source.signal(std::string(from) + bits), target.signal(std::string(to) + bits)});
  }
}

bool carry(std::span<const Link> links) {
  bool changed = false;
  for (const auto& [from, to] : links) {
    if (from.read() == to.read()) continue;
    to.write(from.read());
    changed = true;
  }
  return changed;
}

}  // namespace gamechip::sim
