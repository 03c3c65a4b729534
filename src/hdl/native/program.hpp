// A netlist as a program of its own.
#pragma once

#include <string>
#include <vector>

#include "hdl/ir/module.hpp"
#include "hdl/netlist/netlist.hpp"
#include "hdl/tools/job_runner.hpp"

namespace gamechip::hdl {

/// A memory of more words than this shows none of them as nets.
inline constexpr std::size_t kMostWordsShown = 64;

/// Where things are in a running circuit's state, which is an array of 64-bit slots.
struct Layout {
  struct Net {
    std::string name;
    std::size_t slot = 0;
    int width = 0;
    sim::Net::Direction direction = sim::Net::Direction::kInternal;
  };

  std::vector<Net> nets;
  std::size_t input_words = 0;
  std::size_t kept_words = 0;  ///< The inputs, and then the registers and memories.
  std::size_t state_words = 0;
};

struct Program {
  Layout layout;
  std::string executable;
};

/// All but the executable, whose code it adds to the module. The netlist must have no fault, and
/// its cells must be in order.
Program write_program(const Netlist& netlist, ir::Module& module);

/// Those of child/, for which a module is written.
enum class Server : std::uint8_t { kPlayer, kFpga };

/// What a ConfinedProcess runs. Throws as JobRunner::run() does.
std::string compile_program(const ir::Module& module, Server server, const JobRunner& runner);

/// A netlist's program, compiled. Throws as JobRunner::run() does.
Program build_program(const Netlist& netlist, const JobRunner& runner);

/// The name of a memory's word as a net.
std::string word_name(const Netlist::Memory& memory, std::size_t word);

}  // namespace gamechip::hdl
