// A whole design as a program of its own, which child/fpga_server.hpp completes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hdl/ir/module.hpp"
#include "hdl/schedule/state_machine.hpp"

namespace gamechip::hdl {

/// A "slot" is the number of a 64-bit word of the program's state.
struct FpgaProgram {
  /// Some bits of a slot, which belong `shift` places up in a word of a net.
  struct Piece {
    std::size_t slot = 0;
    std::size_t offset = 0;
    std::size_t width = 0;
    std::size_t shift = 0;
  };

  struct NetWord {
    std::uint64_t ones = 0;  ///< Its constant bits.
    std::vector<Piece> pieces;
  };

  struct Net {
    std::string name;
    int width = 0;
    sim::Net::Direction direction = sim::Net::Direction::kInternal;
    std::vector<NetWord> words;  ///< An input has one piece, to which its next value is written.
  };

  struct Edge {
    std::size_t source = 0;
    bool rising = true;
  };

  /// The program does not keep the level of a clock that no logic reads.
  struct UnreadClock {
    std::size_t source = 0;
    std::size_t slot = 0;
    NetWord enable;
  };

  /// The slots of a counter or a generator are stale while it sleeps.
  struct Sleeper {
    std::size_t sleep_slot = 0;
    std::vector<std::size_t> slots;
  };

  Clocks clocks;
  std::vector<Edge> edges;  ///< In the order of the mailbox's.
  std::vector<UnreadClock> unread_clocks;
  std::vector<Net> nets;
  std::vector<Sleeper> sleepers;
  std::vector<std::size_t> stale_slots;  ///< These can be stale while the clocks run.

  std::size_t output_words =
      0;  ///< The outputs have the first slots, and their stop masks the next.
  std::size_t traceable_words = 0;            ///< Only large memories come after these.
  std::size_t changing_words = 0;             ///< Only ROMs come after these.
  std::optional<std::size_t> picture_stages;  ///< None if the design has no colour pins.
  std::vector<std::uint64_t> initial_state;

  std::string executable;
};

/// All but the executable, whose code it adds to the module.
FpgaProgram write_fpga_program(const StateMachine& machine, ir::Module& module);

}  // namespace gamechip::hdl
