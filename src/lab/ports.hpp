// Whether a module's ports fit a socket.
#pragma once

#include "hdl/netlist/netlist.hpp"
#include "machines/player_socket.hpp"

namespace gamechip::lab {

/// Outputs that are missing, and ports of the wrong width or direction, or in the wrong case.
hdl::Problems port_faults(const hdl::Netlist& netlist, const hdl::Unit& top,
                          const PlayerSocket& socket);

/// Makes plain wires of the ports that the socket lacks. Such an input is an error if an output
/// depends on it.
hdl::Problems drop_strange_ports(hdl::Netlist& netlist, const PlayerSocket& socket);

}  // namespace gamechip::lab
