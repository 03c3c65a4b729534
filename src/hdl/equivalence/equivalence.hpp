// Whether a design behaves as its reference does. docs/teaching/labs.md says what is compared, and
// when.
//
// Each function throws DesignError past the limits, MissingTool, ComputerFault, or Failure if it
// is stopped.
#pragma once

#include <optional>
#include <vector>

#include "hdl/equivalence/counterexample.hpp"
#include "hdl/equivalence/search.hpp"

namespace gamechip::hdl {

struct Comparison {
  Timing timing = Timing::kCombinational;
  bool starts_from_reset = false;
  std::vector<bool> differs;  ///< For each of the reference's outputs.
  Assurance assurance;        ///< For those that do not.
  std::optional<Counterexample> counterexample;
};

/// The design's ports must be as make_miter() says.
Comparison compare(const Specification& specification, const Gates& design,
                   const SearchOptions& options);

/// Whether each of the reference's registers gets a known value in some random run, if those with
/// no initial value start as `x`. A counter with no reset never does.
bool can_start_unknown(Specification specification);

/// For each output, whether it is proven that no input ever has it compared.
std::vector<bool> never_compared(const Specification& specification, const SearchOptions& options);

}  // namespace gamechip::hdl
