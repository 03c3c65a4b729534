// A small rubric, and work that has been measured already.
#pragma once

#include <string>

#include "lab/grading/gradebook.hpp"
#include "lab/grading/sample_rosters.hpp"
#include "machines/registry/registry.hpp"

namespace gamechip::grading {

inline Rubric rubric_of(std::string_view toml, std::string_view game = "ppm") {
  LineReader lines = LineReader::from_text(toml, "rubric.toml");
  return read_rubric(lines, find_machine(game).game());
}

inline Rubric sample_rubric() {
  return rubric_of(R"(version = 1
title = "Lab <6>"
build = { points = 20, per_warning = 3 }
legal = { points = 20, zero_at = 0.5 }
opponent = [{ player = "random", games = 100, points = 50, zero_at = 0.2, full_at = 0.8 }]
size = { points = 10, full_at = 100, zero_at = 300 }
late = { penalty = 0.25 }
)");
}

/// It won both games of `wins` / 2 pairs, and lost all the others. Its netlist is its owner's
/// alone.
inline Work sample_work(const std::string& owner, std::uint64_t wins, std::uint64_t forfeits = 0) {
  const Tally tally{wins, 0, 100 - wins, forfeits, 0, {50 - wins / 2, 0, 0, 0, wins / 2}};
  const Measurement measurement{{},    "player",          {"p.v"},
                                owner, hdl::Size{100, 8}, {{tally, {wins, wins}}}};
  return {{owner}, false, {}, status_of(measurement), measurement};
}

}  // namespace gamechip::grading
