// Vendor IP as behavioural models. docs/projects/vendor-ip.md lists them.
//
// Of the files that a vendor's tool generates:
//
// - Wrappers in plain Verilog or VHDL are used, as Quartus's wizards and the clocking wizards write
//   them. They instantiate primitives, which have models in rtl/vendor/.
// - A .xci or .xco describes a core. A module is written from it, in place of the generated one,
//   unless the core is a clocking wizard whose wrapper is there.
// - The caller leaves out stubs, templates and netlists for simulation.
#pragma once

#include <string_view>
#include <vector>

#include "hdl/elaboration.hpp"
#include "hdl/netlist/harness.hpp"

namespace gamechip::project::ip {

/// Whether a primitive of this name, in any case, has a model.
bool has_model(std::string_view unit);

struct Design : hdl::Elaboration {
  /// The pins whose I/O cells turn their pull-up resistors on.
  std::vector<hdl::Harness::Pad> pulled_up;
};

/// hdl::elaborate() for a project, with the models that it needs and does not define itself. The
/// sources hold its .xci and .xco files too, and the .coe, .mif and .hex files that it names. A
/// core or an option that has no model is an error at the line that uses it.
Design elaborate(hdl::Sources sources, const hdl::Unit& top, const hdl::JobRunner& runner);

}  // namespace gamechip::project::ip
