// A user's player against a built-in one, a few games at a time, so that the board runs on.
#pragma once

#include <mutex>
#include <string>

#include "arena/matches/results.hpp"
#include "lab/design.hpp"

namespace gamechip::site {

/// Its games are those of `gamechip match` with the usual seed.
class Match {
 public:
  Match(const Machine& machine, std::string name, const lab::CompiledDesign& player,
        const std::string& opponent, std::uint64_t games);

  void play_for(Duration time);
  bool is_over() const { return results_.complete(); }
  std::string text() const;

 private:
  Plan plan_;
  Results results_;
  std::mutex making_;
  PairPlayer pairs_;
};

}  // namespace gamechip::site
