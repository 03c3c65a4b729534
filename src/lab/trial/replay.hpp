// Playing a game of a trial again, to see how it goes wrong.
#pragma once

#include <string>

#include "arena/records/record.hpp"
#include "lab/design.hpp"
#include "lab/trial/waveform.hpp"

namespace gamechip::lab {

struct Replay {
  Record record;  ///< As it went this time, which a mended circuit plays to the end.
  /// "against random, in the first seat, with a sparse `tick`"
  std::string circumstances;

  // The rest is empty unless the circuit forfeited.
  std::string rule;
  std::string position;  ///< As describe_position().
  std::string inputs;    ///< "my_turn=1 rd=0101 disp=0x79D1", at that moment.
  std::string outputs;
  Waveform waveform;

  bool forfeited() const { return !rule.empty(); }
};

/// `game` must come from run_trials(). Throws InputError if it does not, or is of another game.
Replay replay_trial(const Design& design, const CircuitMaker& make, const Record& game);

/// The end of any legal record, in words: "after d1 a0; displays 0055; points [5,10]".
std::string describe_position(const Machine& machine, const Record& record);

}  // namespace gamechip::lab
