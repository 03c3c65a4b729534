// A reader for each format of pin file. Each throws InputError.
#pragma once

#include <string_view>

#include "boards/pin_files/constraints.hpp"

namespace gamechip::boards {

/// Vivado's XDC and Quartus's QSF, which are both Tcl.
void read_tcl(std::string_view text, Constraints& constraints);
/// ISE's user constraints.
void read_ucf(std::string_view text, Constraints& constraints);
/// Gowin's physical constraints.
void read_cst(std::string_view text, Constraints& constraints);
/// The physical constraints of nextpnr-ice40 and iCEcube2.
void read_pcf(std::string_view text, Constraints& constraints);
/// Tiny Tapeout's description of a project.
void read_info_yaml(std::string_view text, Constraints& constraints);

}  // namespace gamechip::boards
