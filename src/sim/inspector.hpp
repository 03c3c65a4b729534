// What there is to see inside a chip, as data for the panels and the waveform files.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/circuit.hpp"

namespace gamechip::sim {

enum class Radix : std::uint8_t { kBinary, kOctal, kDecimal, kSigned, kHex };

struct Probe {
  std::string name;  ///< As the report spells it.
  std::string meaning;
  Signal signal;
  Radix radix = Radix::kBinary;
  bool secret = false;  ///< It would spoil the game, so a panel hides it until asked.

  std::string format(std::uint64_t value) const;
};

struct Block {
  std::string name;  ///< Its scope in a waveform file.
  std::string title;
  std::vector<Probe> probes;
  bool is_own = false;  ///< It is a user's module, in place of a block of the chip.
};

struct StateDiagram {
  struct State {
    int value = 0;
    std::string name;
    int column = 0;
    int row = 0;
  };
  struct Transition {
    int from = 0;
    int to = 0;
    std::string label;
  };

  Signal present;
  std::vector<State> states;
  std::vector<Transition> transitions;
};

struct Inspector {
  StateDiagram diagram;
  std::vector<Block> blocks;
  Signal tick;  ///< High for one clock at the rate by which a person would step the chip.
  std::string tick_name;

  /// The probes of all the blocks, in order.
  std::vector<Probe> probes() const;
  std::size_t probe_count() const;
  /// By its index in probes(). Throws std::out_of_range.
  const Probe& probe(std::size_t index) const;
};

/// A row of a machine's table of probes.
struct ProbeRow {
  std::string_view name;
  std::string_view meaning;
  Radix radix = Radix::kBinary;
  std::string_view net;  ///< Where it is not simply the name in lower case.
  bool secret = false;
};

std::vector<Probe> find_probes(const Circuit& circuit, std::span<const ProbeRow> rows);

/// A block with every net that the circuit shows, but for its clock.
Block whole_circuit(const Circuit& circuit, std::string name, std::string title);

/// A net of a user's module in a chip is named as "control.own.state", by the instance that it
/// replaces.
inline constexpr std::string_view kOwnScope = "own.";

/// Adds a block for each such instance in the chip.
Inspector with_own_blocks(Inspector inspector, const Circuit& chip);

}  // namespace gamechip::sim
