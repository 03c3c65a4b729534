// Runs a small design that uses vendor IP. Its top is the first unit of its first file, and a port
// `clk` has 100 MHz. Nothing is connected to a port whose name starts with `unwired`.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hdl/fpga.hpp"
#include "project/ip/models.hpp"

namespace gamechip::test {

inline project::ip::Design elaborate_with_models(const hdl::Sources& sources) {
  project::ip::Design design =
      project::ip::elaborate(sources, hdl::units_in(sources.front()).front(), {.cache = {}});
  if (has_errors(design.problems)) throw hdl::DesignError(design.problems);
  return design;
}

class Bench {
 public:
  using Levels = std::vector<std::pair<std::string, std::uint64_t>>;
  using Values = std::vector<std::uint64_t>;

  explicit Bench(const std::string& verilog, hdl::Sources others = {})
      : Bench(with_top(verilog, std::move(others))) {}

  explicit Bench(const hdl::Sources& sources) {
    project::ip::Design design = elaborate_with_models(sources);
    const hdl::Harness harness = harness_for(design);
    warnings = design.problems;
    for (const hdl::Problem& problem : fpga_problems(design.netlist, harness))
      warnings.push_back(problem);
    if (has_errors(warnings)) throw hdl::DesignError(warnings);
    board_ = hdl::Fpga(std::move(design.netlist), harness, {.cache = {}}).power_on();
  }

  /// Inputs keep their levels until they are set again.
  Bench& set(const Levels& levels) {
    for (const auto& [port, value] : levels) board_->strap('@' + port, value);
    return *this;
  }

  /// Sets the inputs, and runs through the next rising edges of `clk`.
  Bench& clock(const Levels& levels = {}, std::uint64_t edges = 1) {
    set(levels).board_->run_clocks(edges);
    return *this;
  }

  std::uint64_t operator[](const std::string& signal) const {
    return board_->chip().signal(signal).read();
  }

  /// The values of signals whose names have spaces between them.
  Values operator()(std::string_view signals) const;

  sim::Board& board() { return *board_; }

  hdl::Problems warnings;

 private:
  static hdl::Sources with_top(const std::string& verilog, hdl::Sources others) {
    others.insert(others.begin(), {"top.sv", verilog});
    return others;
  }
  static hdl::Harness harness_for(const project::ip::Design& design);

  std::unique_ptr<sim::Board> board_;
};

/// A .xco or a .xci in XML for a core of this type. The settings are such as "depth=16 rom=true".
hdl::SourceFile xco(const std::string& name, std::string_view type, std::string_view settings);
hdl::SourceFile xci(const std::string& name, std::string_view type, std::string_view settings);

}  // namespace gamechip::test
