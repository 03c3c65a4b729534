// A whole strategy: the guess to make after every run of hints.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "games/mastermind/rules.hpp"
#include "games/mastermind/work.hpp"

namespace gamechip::mastermind {

struct StrategyTree {
  Hint hint;  ///< The hint to the parent's guess that leads here. The root has none.
  Code guess;
  std::vector<StrategyTree> next;

  /// The subtree for a hint to this guess, or nullptr.
  const StrategyTree* after(Hint answer) const;

  friend bool operator==(const StrategyTree&, const StrategyTree&) = default;
};

/// Gives a guess that tells at least some of these sorted secrets apart. Threads may share it.
using Chooser = std::function<Code(std::span<const Code> secrets)>;

StrategyTree grow_tree(const Rules& rules, std::span<const Code> secrets, const Chooser& choose,
                       Work work = {});

/// How a strategy does over all secrets.
struct Tally {
  std::vector<std::uint64_t> found_by;  ///< The secrets found by the first guess, the second...

  std::uint64_t secrets() const;
  std::uint64_t total() const;
  std::size_t worst() const { return found_by.size(); }
};

/// Plays the tree against every secret, by the rules alone. Throws Failure if it misses one.
Tally replay_tree(const Rules& rules, const StrategyTree& tree);

}  // namespace gamechip::mastermind
