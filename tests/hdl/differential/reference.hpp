// Runs a design in a simulator that shares no code with our front end.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "hdl/differential/design.hpp"

namespace gamechip::hdl::differential {

enum class Reference : std::uint8_t {
  /// It has four states and starts at once, but it reads only a part of SystemVerilog.
  kIcarus,
  /// It reads more, but it has two states and takes seconds to build a design. It runs several
  /// times with other values in place of x, and a bit that varies counts as x. It wraps some
  /// indices that are out of range, so it is no reference for those.
  kVerilator,
};

std::string_view name_of(Reference reference);

/// The reference cannot run the design, or must not: the design would call the host's programs or
/// write its files.
class NoReference : public std::runtime_error {
  using runtime_error::runtime_error;
};

/// An output that the reference cannot print, such as an unpacked array, is all x. Throws
/// NoReference and MissingTool.
Trace run_reference(Reference reference, const Design& design, const Ports& ports,
                    const Stimulus& stimulus);

}  // namespace gamechip::hdl::differential
