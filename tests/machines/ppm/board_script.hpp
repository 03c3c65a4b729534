// Ppm's tests at the pins are written in the script language.
#pragma once

#include <string>

#include "machines/ppm/machine.hpp"
#include "testing/board_script.hpp"

namespace gamechip::ppm {

/// "ok", or the line that failed and why.
inline std::string run_script(std::string_view text) { return test::run_script(machine(), text); }

}  // namespace gamechip::ppm
