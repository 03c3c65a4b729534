// A user's circuit, made ready for a chip's socket.
#pragma once

#include "fpga/synthesis/project.hpp"
#include "games/player_spec.hpp"
#include "lab/design.hpp"

namespace gamechip::fpga {

/// Imports the files that a player names, or a built-in circuit such as "chip:greedy", in the
/// lab's sandbox. Throws InputError, and as lab::import_design() does.
lab::Design import_circuit(const Machine& machine, const PlayerSpec& player);

/// For a chip whose players are chosen by parameters. Throws InputError for any other player.
Numbers parameters_of(const Chip& chip, const PlayerSpec& player);

/// Only what Yosys writes of the design goes further, never the user's own text.
OwnPlayer own_player_of(const lab::Design& design);

}  // namespace gamechip::fpga
