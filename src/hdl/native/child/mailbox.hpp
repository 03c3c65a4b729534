// The memory that this program shares with the process of a user's circuit.
//
// The headers in this folder are compiled with every such circuit, and so they do without the C++
// library, which would take longer to read than the circuit takes to compile.
#pragma once

namespace gamechip::hdl::child {

using Word = unsigned long long;

/// The process's descriptors. A byte on the socket starts a request, and a byte back ends it.
inline constexpr int kSocket = 3;
inline constexpr int kMemory = 4;

/// The byte with which the process says that it has started.
inline constexpr char kConfined = 'c';
inline constexpr char kUnconfined = 'u';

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
