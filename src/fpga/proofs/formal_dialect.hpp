// The parts of Yosys's formal dialect that its slang front end lacks: `$stable`, `$changed`,
// `$rose`, `$fell`, `$onehot`, `$onehot0`, `$initstate`, and `initial` before a check.
#pragma once

#include <string>
#include <string_view>

namespace gamechip::fpga::proofs {

/// The definitions that slang must read before any source that has been rewritten.
extern const std::string_view kFormalPrelude;

/// The same source in the prelude's terms. Every line keeps its number.
std::string rewrite_formal_dialect(const std::string& source);

}  // namespace gamechip::fpga::proofs
