// What to prove of a machine, as its proofs.toml says. docs/hardware/proofs.md describes the file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fpga/proofs/source_tree.hpp"

namespace gamechip::fpga::proofs {

inline constexpr std::uint64_t kPlanVersion = 1;

/// Every text but `about` is safe in a Yosys script.
struct Proof {
  std::string machine;
  std::string name;
  std::string about;
  std::string top;
  std::vector<std::pair<std::string, std::string>> parameters;  ///< With values in Verilog.
  std::vector<std::string> free;  ///< Nets that are cut from their drivers, and may do anything.
  bool any_state = false;         ///< Only the harness has initial values and properties.
  std::uint64_t settle = 0;       ///< The first clocks, in which nothing is checked.
  std::uint64_t depth = 1;        ///< The good clocks that the induction step may rely on.
  std::uint64_t reach = 0;        ///< The clocks in which to look for covers and counter-examples.
  /// Files with users' blocks in them, for SourceTree::with(). No assertion speaks of their
  /// registers, so the solver must find their invariants itself.
  std::map<std::string, std::string, std::less<>> blocks;
};

/// Throws InputError.
std::vector<Proof> read_plan(const SourceTree& sources, const std::string& machine);

/// The proofs of one machine and with one name, in any letter case; of all, for either that is
/// absent. Throws InputError.
std::vector<Proof> choose_proofs(const SourceTree& sources,
                                 const std::optional<std::string>& machine,
                                 const std::optional<std::string>& name);

}  // namespace gamechip::fpga::proofs
