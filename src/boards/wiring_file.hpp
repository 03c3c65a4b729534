// Reads a board's parts and their places, as docs/projects/boards.md describes them.
#pragma once

#include <functional>
#include <string>

#include "sim/wiring.hpp"
#include "support/toml/table.hpp"

namespace gamechip::boards {

/// Adds to `part` what the key `device_pin` of its table `wires` says.
using WireReader =
    std::function<void(const TomlTable& wires, const std::string& device_pin, sim::Part& part)>;

/// The keys `size`, `colour`, `parts` and `fixtures` of a file. Throws InputError.
sim::Wiring read_wiring(const TomlTable& file, const WireReader& read_wire);

}  // namespace gamechip::boards
