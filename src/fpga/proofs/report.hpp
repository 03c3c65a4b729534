// The results of proofs, for people and for programs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fpga/proofs/prover.hpp"
#include "support/formats/json_fwd.hpp"

namespace gamechip::fpga::proofs {

bool all_proven(std::span<const ProofResult> results);

/// Lines: the proofs that hold, then those that do not, then the totals.
std::vector<std::string> describe_results(std::span<const ProofResult> results);

Json results_to_json(std::span<const ProofResult> results);

}  // namespace gamechip::fpga::proofs
