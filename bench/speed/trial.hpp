// Plays a project at random in our simulator.
#pragma once

#include <cstdint>
#include <vector>

#include "project/project.hpp"

namespace gamechip::bench {

/// A bus of the harness gets a new value.
struct Input {
  std::uint64_t step = 0;
  std::size_t bus = 0;
  std::uint64_t value = 0;
};

struct Play {
  Duration cpu_time{};  ///< Of this process and the circuit's together.
  bool has_picture = false;
  std::vector<Input> inputs;  ///< What the devices did.
};

/// What a run must agree on.
struct Outcome {
  std::uint64_t pins = 0;                ///< A hash of every change of an output, with its step.
  std::vector<std::uint64_t> registers;  ///< At each look.
};

/// The registers are compared this often in a run.
inline constexpr int kLooks = 16;

/// With all of its devices, a control worked every 100 ms, and every frame drawn.
Play play(const project::Project& project, Duration length, Duration picture_interval);

/// With no devices but these inputs.
Outcome replay(const project::Project& project, const hdl::Netlist& netlist,
               const std::vector<Input>& inputs, std::uint64_t steps);

}  // namespace gamechip::bench
