// How this program talks to the process of a user's circuit.
//
// The headers in this folder are compiled with every such circuit, and so they do without the C++
// library, which would take longer to read than the circuit takes to compile.
#pragma once

namespace gamechip::hdl::child {

using Word = unsigned long long;

inline Word least(Word a, Word b) { return a < b ? a : b; }

inline void copy(Word* to, const Word* from, Word count) {
  __builtin_memcpy(to, from, count * sizeof(Word));
}

/// Returns the bits that changed.
inline Word update(Word& word, Word value) {
  const Word changed = word ^ value;
  word = value;
  return changed;
}

/// The process's descriptors. A byte on the socket starts a request, and a byte back ends it.
inline constexpr int kSocket = 3;
inline constexpr int kMemory = 4;

/// The byte with which the process says that it has started.
inline constexpr char kConfined = 'c';
inline constexpr char kUnconfined = 'u';

}  // namespace gamechip::hdl::child
