// Chooses the top module and the pin files together, by the ports that they have in common.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "boards/pin_file.hpp"
#include "project/library.hpp"

namespace gamechip::project {

struct PinSource {
  File file;
  std::string text;
  boards::PinFile pins;
};

struct TopChoice {
  Library::Definition top;
  std::vector<const PinSource*> pins;  ///< Empty if no file has a pin for any port.
  std::set<std::string> other_tops;    ///< They would do too, though they fit less well.
};

/// Whether a pin file has pins for nearly all the ports of a module that no other module uses.
bool fits_a_top(const Library& library, const PinSource& file);

/// `tops` is not empty, and the likelier copy of a module comes first in it. If `takes_all`, the
/// pin files are known to belong together. Throws hdl::DesignError, which names the option to use,
/// if two choices are equally good.
TopChoice choose_top(const Library& library, const std::vector<Library::Definition>& tops,
                     const std::vector<PinSource>& pin_files, bool takes_all);

}  // namespace gamechip::project
