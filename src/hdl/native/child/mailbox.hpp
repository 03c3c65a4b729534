// The memory that this program shares with the process of a player's circuit.
#pragma once

#include "channel.hpp"

namespace gamechip::hdl::child {

inline constexpr Word kQueueWords = 4096;
inline constexpr Word kMostWires = 4;
inline constexpr Word kMostRows = 256;

// NOLINTBEGIN(modernize-avoid-c-arrays)

/// The circuit's state follows this in memory, and then the room for foreseen states. A "slot" is
/// the number of a word of the state. The inputs have the first slots.
struct Mailbox {
  // A request first runs the clocks that were posted, each with its own inputs, and settles.
  Word posted;
  Word queue[kQueueWords];

  // Then it clocks through this wait, as sim/remote_circuit.hpp describes it.
  Word most_clocks;
  Word clocks_per_tick;
  Word clocks_to_tick;
  Word tick_slot;
  Word decision_count;
  Word decision_slots[kMostWires];
  Word probe_count;
  Word probe_slots[kMostWires];
  Word probe_shifts[kMostWires];
  Word answer_count;
  Word answer_slots[kMostWires];
  unsigned char answers[kMostRows][kMostWires];
  Word clocks_waited;

  // Last it works out this many further states, one clock apart, while the state itself stays.
  Word foresee;
};

// NOLINTEND(modernize-avoid-c-arrays)

}  // namespace gamechip::hdl::child
