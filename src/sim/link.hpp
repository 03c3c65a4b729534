// Wires from one circuit to another.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sim/circuit.hpp"

namespace gamechip::sim {

struct Link {
  Signal from;
  Signal to;
};

/// Adds the links that join two nets of the same width, however wide. Throws InputError.
void add_links(std::vector<Link>& links, const Circuit& source, std::string_view from,
               const Circuit& target, std::string_view to);

/// Copies each value along its link, and tells whether any has changed.
bool carry(std::span<const Link> links);

}  // namespace gamechip::sim
