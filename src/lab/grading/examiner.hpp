// Builds a design and plays the rubric's matches with it.
#pragma once

#include <string>

#include "lab/grading/measurement.hpp"
#include "lab/grading/rubric.hpp"

namespace gamechip::grading {

/// Any number of threads may use one at once.
class Examiner {
 public:
  /// Every design gets the same deals, which come from `secret` and cannot be traced back to it.
  /// The machine and the rubric must outlive the examiner. Throws MissingTool.
  Examiner(const Machine& machine, const Rubric& rubric, std::string secret, hdl::JobRunner runner);

  /// A fault of the design is part of the answer. Throws ComputerFault, MissingTool, or Failure if
  /// it is stopped.
  Measurement examine(const hdl::Sources& sources) const;

  /// A digest of all that examine() depends on, which leaves out the rubric's points.
  std::string key_of(const hdl::Sources& sources) const;

 private:
  void examine_design(const lab::Design& design, Measurement& measurement) const;
  MatchResult play(const lab::CompiledDesign& circuit, const Opponent& opponent,
                   std::vector<ForfeitExample>& forfeits) const;

  const Machine& machine_;
  const Rubric& rubric_;
  std::string secret_;
  hdl::JobRunner runner_;
  std::string conditions_;
};

}  // namespace gamechip::grading
