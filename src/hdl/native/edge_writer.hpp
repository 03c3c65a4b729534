// The code that takes the edges of the oscillators and the PLLs to their domains.
#pragma once

#include "hdl/native/domain_writer.hpp"

namespace gamechip::hdl {

/// Adds the functions that child/fpga_server.hpp calls for an edge, and describes the edges and
/// the unread clocks in the program.
void write_edges(const StateMachine& machine, Code& code, FpgaState& state, Fanout& fanout,
                 DomainWriter& domains, FpgaProgram& program, ir::Module& module);

}  // namespace gamechip::hdl
