// Vendor IP as behavioural models. docs/vendor-ip.md lists them.
//
// Of the files that a vendor's tool generates:
//
// - Wrappers in plain Verilog or VHDL are used, as Quartus's wizards and the clocking wizards write
//   them. They instantiate primitives, which have models in rtl/vendor/.
// - A .xci or .xco describes a core. A module is written from it, unless the core is a clocking
//   wizard whose wrapper is there. Any other module of the core's name is passed over.
// - The caller leaves out stubs and templates (*_stub, *_bb, *_inst) and netlists for simulation
//   (*_sim_netlist, *_funcsim). Encrypted sources are never read. A .qip only lists files.
#pragma once

#include <string_view>

#include "hdl/sources.hpp"

namespace gamechip::project::ip {

/// Whether a primitive of this name, in any case, has a model.
bool has_model(std::string_view unit);

/// Adds the models that the design below `top` needs and does not define itself. The sources hold
/// its .xci and .xco files too, and the .coe, .mif and .hex files that it names. Returns warnings,
/// and throws DesignError for a core or an option that has no model.
hdl::Problems add_models(hdl::Sources& sources, const hdl::Unit& top);

}  // namespace gamechip::project::ip
