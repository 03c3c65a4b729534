// The process of a whole design. It comes after the design's own code, which defines:
//
//   kStateWords, kTraceableWords, kOutputWords   all of the state; all but large memories; outputs
//   kStopMasks                  the slots after those, with the outputs at whose change to stop
//   kEdges, kUsedEdges          the kinds of edge of the clocks; the first few, which logic notices
//   kReadsClocks                whether a clock is also read as a value
//   kMostRounds                 how often latches and derived clocks can follow each other
//   take_inputs(s), wake_counters(s), logic(s)
//   note_levels(s)              takes the levels of the derived clocks as their old ones
//   set_level(s, i), clock(s, i)         an edge of kind i: as a value; at its flip-flops
//   has_events(s), events(s), drop_events(s)   edges of derived clocks, and asynchronous loads
//   quiet_edges(s, i), skip_edges(s, i, n)     the coming edges that will change nothing
#pragma once

#include "confinement.hpp"
#include "events.hpp"

namespace gamechip::hdl::child {

inline void settle(FpgaMailbox& box, Word* s) {
  logic(s);
  for (Word round = 0; has_events(s); ++round) {
    if (round == kMostRounds) {
      box.has_oscillated = 1;
      return drop_events(s);
    }
    events(s);
    logic(s);
  }
}

/// One request, with the first `kKinds` kinds of edge.
template <int kKinds>
class Run {
 public:
  Run(FpgaMailbox& box, Word* state, Word* outputs)
      : box_(box),
        s(state),
        outputs_(outputs),
        traced_(reinterpret_cast<Change*>(s + kStateWords)),
        log_(traced_ + kTraceableWords),
        log_end_(log_ + box.log_size),
        end_(box.end) {
    for (int i = 0; i < kKinds; ++i) {
      edges_[i] = box.edges[i];
      most_edges_[i] = end_ / edges_[i].period + 1;
    }
  }

  void run() {
    for (Word now = next_edge(); now <= end_; now = next_edge()) {
      make_edges(now);
      settle(box_, s);
      log_changes(now);
      if (kKinds == kUsedEdges) skip_quiet_edges();
    }
    box_.end = end_;
    box_.logged = log_ - (traced_ + kTraceableWords);
  }

 private:
  Word next_edge() const {
    Word time = kNever;
#pragma GCC unroll 8
    for (int i = 0; i < kKinds; ++i) time = least(time, edges_[i].next);
    return time;
  }

  /// As in Verilog, a gated clock's edge comes with the edge that it is made of.
  void make_edges(Word now) {
    if (kReadsClocks || kKinds > kUsedEdges) {
#pragma GCC unroll 8
      for (int i = 0; i < kKinds; ++i) {
        if (edges_[i].next == now) set_level(s, i);
      }
      logic(s);
      events(s);
    }
#pragma GCC unroll 8
    for (int i = 0; i < kKinds; ++i) {
      if (edges_[i].next != now) continue;
      edges_[i].next += edges_[i].period;
      clock(s, i);
    }
  }

  void log_changes(Word now) {
#pragma GCC unroll 4
    for (Word slot = 0; slot < kOutputWords; ++slot) {
      const Word changed = s[slot] ^ outputs_[slot];
      if (changed == 0) continue;
      outputs_[slot] = s[slot];
      log({now, slot, s[slot]});
      if ((changed & s[kStopMasks + slot]) != 0) stop(now);
    }
    for (Change* word = traced_; word != traced_ + box_.traced_count; ++word) {
      if (update(word->value, s[word->slot]) != 0) log({now, word->slot, word->value});
    }
  }

  void log(const Change& change) {
    *log_++ = change;
    if (log_ == log_end_) stop(change.time);
  }

  void stop(Word now) {
    end_ = (now + box_.units_per_step - 1) / box_.units_per_step * box_.units_per_step;
  }

  void skip_quiet_edges() {
    Word quiet[kKinds + 1];
    Word until = end_ + 1;
#pragma GCC unroll 8
    for (int i = 0; i < kKinds; ++i) {
      quiet[i] = least(quiet_edges(s, i), most_edges_[i]);
      if (quiet[i] < 2) return;
      until = least(until, edges_[i].next + quiet[i] * edges_[i].period);
    }
#pragma GCC unroll 8
    for (int i = 0; i < kKinds; ++i) {
      Edge& edge = edges_[i];
      if (edge.next >= until) continue;
      const bool is_all = edge.next + quiet[i] * edge.period == until;
      const Word count = is_all ? quiet[i] : (until - edge.next - 1) / edge.period + 1;
      edge.next += count * edge.period;
      skip_edges(s, i, count);
    }
  }

  FpgaMailbox& box_;
  Word* const s;
  Word* const outputs_;  // As they were last logged.
  Change* const traced_;
  Change* log_;
  Change* const log_end_;
  Word end_;
  Edge edges_[kKinds + 1];
  Word most_edges_[kKinds + 1];
};

inline void serve(FpgaMailbox& box, Word* s) {
  take_inputs(s);
  wake_counters(s);
  settle(box, s);
  Word outputs[kOutputWords + 1];
  __builtin_memcpy(outputs, s, kOutputWords * sizeof(Word));
  if (box.shows_clocks != 0) {
    Run<kEdges>(box, s, outputs).run();
  } else {
    Run<kUsedEdges>(box, s, outputs).run();
  }
  wake_counters(s);
  logic(s);
}

}  // namespace gamechip::hdl::child

int main() {
  using namespace gamechip::hdl::child;
  auto* box = static_cast<FpgaMailbox*>(map_memory());
  auto* state = reinterpret_cast<Word*>(box + 1);
  bool is_first = true;
  serve_requests([&] {
    if (is_first) {
      take_inputs(state);
      logic(state);
      note_levels(state);
      is_first = false;
    }
    serve(*box, state);
  });
}
