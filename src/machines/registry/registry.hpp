// All the machines. Commands and panels reach them only through here.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "arena/records/record_reader.hpp"
#include "machines/machine.hpp"

namespace gamechip {

std::span<const Machine* const> all_machines();

/// By its game's name, in any case. Throws InputError.
const Machine& find_machine(std::string_view name);

/// Reads a file of games, in whichever format it is.
std::unique_ptr<RecordReader> read_games(LineReader& lines);

}  // namespace gamechip
