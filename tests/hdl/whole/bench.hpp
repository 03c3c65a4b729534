// Runs a whole design in our simulator or in a reference, and gives every change that it makes.
//
// The design is `module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io)`, with a
// clock of 100 MHz. The outside holds `io` weakly at `in[15:12]`. The design also declares a wire
// `[63:0] peek`, which is read only between changes of `in`, so that what feeds it can sleep.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hdl/fpga.hpp"
#include "hdl/sources.hpp"

namespace gamechip::hdl::whole {

struct Input {
  std::uint16_t value = 0;
  int clocks = 0;  ///< For which it is held.
};

/// Short and long holds, in which few bits change at a time.
std::vector<Input> random_inputs(std::uint64_t seed, int count, int longest = 300);

/// Lines such as "at 25 ns: out 1f io 3", and "peek 7".
using Trace = std::vector<std::string>;

Harness bench_harness();
/// The same, with `io` as colour pins.
Harness picture_harness();
Netlist elaborate_top(const std::string& verilog);

Trace run_ours(const std::string& verilog, const std::vector<Input>& inputs);
/// With `io` as the colours of a picture that is dropped. The trace is as by without_io().
Trace run_ours_without_picture(const std::string& verilog, const std::vector<Input>& inputs);
Trace without_io(const Trace& trace);
Trace run_icarus(const std::string& verilog, const std::vector<Input>& inputs);
Trace run_verilator(const std::string& verilog, const std::vector<Input>& inputs);

}  // namespace gamechip::hdl::whole
