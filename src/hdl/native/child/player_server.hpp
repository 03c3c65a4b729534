// Runs a player's circuit. A Design is what program_writer.cpp makes of the circuit:
//
//   input_words, kept_words, state_words   the inputs; with registers and memories; with all else
//   initial                                the kept words at power-on
//   has_resets, resets(s)                  applies asynchronous resets, and says if any bit changed
//   logic(s), edge(s), reveal(s)           the gates; the clock; the nets that are only for show
#pragma once

#include "mailbox.hpp"

namespace gamechip::hdl::child {

template <class Design>
class PlayerServer {
 public:
  static constexpr Word spare_words(const Design& design) { return design.kept_words + 1; }

  /// `memory` is shared with the parent, and `spare` is not.
  PlayerServer(const Design& design, Word* memory, Word* spare)
      : design_(design), memory_(memory), spare_(spare) {
    copy(memory + sizeof(Mailbox) / sizeof(Word), &design.initial[0], design.kept_words);
  }

  void serve() {
    // The parent limits the processor time of a round trip, so slow lanes must not add up in one.
    constexpr Word kEnoughClocks = 100'000;
    const Mailbox mailbox = *reinterpret_cast<Mailbox*>(memory_);
    Word lane = mailbox.first_lane;
    for (Word i = 0, clocks = 0; i < mailbox.lane_count && clocks < kEnoughClocks; ++i) {
      auto& request =
          *reinterpret_cast<Request*>(memory_ + mailbox.lanes_offset + lane * mailbox.lane_words);
      if (++lane == mailbox.lane_count) lane = 0;
      if (!request.is_posted) continue;
      serve(request);
      clocks += request.clocks_waited;
      request.is_posted = false;
    }
  }

 private:
  void serve(Request& request) {
    Word* queue = reinterpret_cast<Word*>(&request + 1);
    Word* s = queue + kQueueLength * (1 + design_.input_words);
    run_queue(queue, request.queued, s);
    settle(s);
    request.clocks_waited = clock_through_wait(request, s);
    if (request.reveals) design_.reveal(s);
    for (Word i = 0; i < request.foresee; ++i) {
      copy(s + design_.state_words, s, design_.state_words);
      s += design_.state_words;
      design_.edge(s);
      settle(s);
      design_.reveal(s);
    }
  }

  void settle(Word* s) const {
    // A bit is only ever forced to one value, so this ends.
    do {
      design_.logic(s);
    } while (design_.has_resets && design_.resets(s) != 0);
  }

  void run_queue(const Word* entry, Word count, Word* s) {
    copy(spare_, s, design_.input_words);
    for (; count > 0; --count, entry += 1 + design_.input_words) {
      copy(s, entry + 1, design_.input_words);
      for (Word clocks = *entry; clocks > 0; --clocks) {
        settle(s);
        design_.edge(s);
      }
      if (design_.has_resets) settle(s);
    }
    copy(s, spare_, design_.input_words);
  }

  static Word probed_row(const Request& request, const Word* s) {
    Word row = 0;
    for (Word i = 0; i < request.probe_count; ++i) {
      row |= s[request.probe_slots[i]] << request.probe_shifts[i];
    }
    return row;
  }

  /// Returns whether any answer has changed.
  static bool answer(const Request& request, Word row, Word* s) {
    Word changed = 0;
    for (Word i = 0; i < request.answer_count; ++i) {
      const Word cell = row * request.table_columns + request.answer_columns[i];
      changed |= update(s[request.answer_slots[i]], request.table[cell % kTableCells]);
    }
    return changed != 0;
  }

  /// The clocks since the state was last the same, or 0. It goes by Brent's method, so that a
  /// circuit which will never decide need not be clocked until its time is up.
  Word cycle_length(const Word* s, Word now, Word& seen_at) {
    if (seen_at != 0 && __builtin_memcmp(spare_, s, design_.kept_words * sizeof(Word)) == 0)
      return now - seen_at;
    if (now >= 2 * seen_at) {
      copy(spare_, s, design_.kept_words);
      seen_at = now;
    }
    return 0;
  }

  Word clock_through_wait(const Request& request, Word* s) {
    const Word period = request.clocks_per_tick;
    Word clocks_to_tick = request.clocks_to_tick;
    Word next_look = 64 * period;
    Word seen_at = 0;
    Word clocks = 0;
    for (; clocks < request.most_clocks; ++clocks) {
      const Word row = probed_row(request, s);
      if (!request.is_registered && answer(request, row, s)) settle(s);
      for (Word i = 0; i < request.decision_count; ++i) {
        if (s[request.decision_slots[i]] != 0) return clocks;
      }
      if (clocks == next_look) {
        next_look += 64 * period;
        const Word length = cycle_length(s, clocks, seen_at);
        if (length != 0) clocks += (request.most_clocks - 1 - clocks) / length * length;
      }

      design_.edge(s);
      if (request.is_registered) answer(request, row, s);
      if (period > 1) {
        if (design_.has_resets) settle(s);
        clocks_to_tick = (clocks_to_tick == 0 ? period : clocks_to_tick) - 1;
        s[request.tick_slot] = static_cast<Word>(clocks_to_tick == 0);
      }
      settle(s);
    }
    return clocks;
  }

  const Design& design_;
  Word* memory_;
  Word* spare_;
};

}  // namespace gamechip::hdl::child
