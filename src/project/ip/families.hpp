// The small cells that come in regular families, such as AND3B1, FDCE, LUT4 and SB_DFFESR. A cell's
// name says what it does, so its model is written from the name.
#pragma once

#include <vector>

#include "project/ip/catalog.hpp"

namespace gamechip::project::ip {

std::vector<Model> cell_families();

}  // namespace gamechip::project::ip
