// Which of all the modules in some files is the player, and for which game.
#pragma once

#include "lab/design.hpp"

namespace gamechip::lab {

struct Choice {
  hdl::Unit unit;
  const hdl::SourceFile* file = nullptr;
  const Machine* machine = nullptr;
  hdl::Problems warnings;
};

/// It goes by the names of ports. One that lacks some is still chosen if none does better, so that
/// its user can be told what it lacks. Throws DesignError.
Choice choose_top(const hdl::Sources& sources, const ImportOptions& options);

}  // namespace gamechip::lab
