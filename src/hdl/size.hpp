// How much of an FPGA a synthesized design takes.
#pragma once

#include <string_view>

namespace gamechip::hdl {

struct Size {
  int luts = 0;  ///< Of four inputs in an iCE40, and of up to six in the 7 series.
  int flip_flops = 0;
  int block_rams = 0;
};

/// Reads what Yosys's `stat -json` says about a design that has a top module. Throws Failure.
Size size_in(std::string_view statistics);

}  // namespace gamechip::hdl
