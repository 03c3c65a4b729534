// The ways in which a project's processes wait for a clock, written as the ways that GHDL knows.
#pragma once

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Makes a process's only `wait until` its first statement, and names the edge in it. Makes a
/// sensitivity list of a last `wait on`. Throws DesignError for a wait that has no one clock.
Edits normalize_waits(const Project& project, Problems& warnings);

/// `process (clk) begin if clk = '1' then q <= d;` is a flip-flop to a simulator, since a change of
/// `d` does not run it. Adds the `clk'event` that says so.
Edits name_implied_edges(const Project& project, Problems& warnings);

/// GHDL knows `clk'event` only right beside `clk = '1'`. Writes it as either of the two edges, from
/// which infer_registers() drops the one that changes nothing.
Edits spell_out_events(const Project& project);

}  // namespace gamechip::hdl::vhdl
