// Moving a table between the solver's memory and its file, on all threads.
#pragma once

#include <filesystem>

#include "games/checkers/endgame/solver/table_store.hpp"

namespace gamechip::checkers::endgame {

/// Throws InputError.
void save_table(const TableStore& store, Material material, const std::filesystem::path& folder);

/// Brings back the values, which are all that later tables need of it. The store must have all
/// smaller tables. Throws InputError.
void load_table(TableStore& store, Material material, const std::filesystem::path& folder);

}  // namespace gamechip::checkers::endgame
