// The state of a whole design at some moment of a request, for cycles.hpp.
#pragma once

#include "fpga_mailbox.hpp"

namespace gamechip::hdl::child {

/// Where the server stands in a request.
struct Timeline {
  Word now;
  Word end;
  Word steps;  ///< The moments that have been simulated since power-on, and not skipped.
  Change* log;
  Change* log_end;
};

template <class Design>
class Mark {
 public:
  static constexpr Word spare_words(const Design& design) {
    return design.registers + design.times + design.used_edges +
           design.counters * (sizeof(Counter) / sizeof(Word));
  }

  void attach(const Design& design, Word* spare) {
    design_ = &design;
    registers_ = spare;
    times_ = registers_ + design.registers;
    phases_ = times_ + design.times;
    counters_ = reinterpret_cast<Counter*>(phases_ + design.used_edges);
  }

  void set(const Timeline& timeline, const Edge* edges, const Word* s) {
    const Design& design = *design_;
    timeline_ = timeline;
    upsets_ = s[design.upsets_slot];
    copy(registers_, s + design.first_register, design.registers);
    for (Word i = 0; i < design.used_edges; ++i) phases_[i] = edges[i].next - timeline.now;
    for (Word i = 0; i < design.times; ++i) times_[i] = s[design.time_slots[i]];
    for (Word i = 0; i < design.counters; ++i) {
      const Sleep& sleep = sleep_at(s + design.sleep_slots[i]);
      counters_[i] = {count_of(s, i), sleep.until, sleep.wakes};
    }
  }

  bool is_repeated(const Timeline& timeline, const Edge* edges, const Word* s) {
    const Design& design = *design_;
    if (s[design.upsets_slot] != upsets_ || differs(s, last_difference_)) return false;
    for (Word i = 0; i < design.used_edges; ++i) {
      if (edges[i].next - timeline.now != phases_[i]) return false;
    }
    for (Word i = 0; i < design.counters; ++i) {
      if (!has_slept(s, i) && count_of(s, i) != counters_[i].count) return false;
    }
    for (Word i = 0; i < design.registers; ++i) {
      if (!differs(s, i)) continue;
      last_difference_ = i;
      return false;
    }
    return true;
  }

  /// Repeats what has happened since the mark as often as it can. Returns the steps saved.
  Word repeat(Timeline& timeline, Edge* edges, Word* s) const {
    const Design& design = *design_;
    const Word period = timeline.now - timeline_.now;
    const Word changes = timeline.log - timeline_.log;
    Word rounds = (timeline.end - timeline.now) / period;
    if (changes > 0)
      rounds = timeline.log < timeline.log_end
                   ? least(rounds, (timeline.log_end - timeline.log - 1) / changes)
                   : 0;
    for (Word i = 0; i < design.counters; ++i) {
      const Word time = design.counter_times[i];
      if (const Word count = edges_since(s, time); count > 0 && has_slept(s, i))
        rounds = least(rounds, (counters_[i].until - s[design.time_slots[time]] - 1) / count);
    }
    if (rounds == 0) return 0;

    put_sleepers_forward(rounds, s);
    for (const Change* end = timeline.log + rounds * changes; timeline.log != end; ++timeline.log) {
      *timeline.log = *(timeline.log - changes);
      timeline.log->time += period;
    }
    timeline.now += rounds * period;
    for (Word i = 0; i < design.used_edges; ++i) edges[i].next += rounds * period;
    return rounds * (timeline.steps - timeline_.steps);
  }

 private:
  struct Counter {
    Word count;
    Word until;
    Word wakes;
  };

  void put_sleepers_forward(Word rounds, Word* s) const {
    const Design& design = *design_;
    for (Word i = 0; i < design.counters; ++i) {
      if (has_slept(s, i)) continue;
      Sleep& sleep = sleep_at(s + design.sleep_slots[i]);
      const Word delay = rounds * edges_since(s, design.counter_times[i]);
      sleep.since += delay;
      if (sleep.until != kNever) sleep.until += delay;
    }
    for (Word i = 0; i < design.times; ++i) {
      s[design.time_slots[i]] += rounds * edges_since(s, i);
      Word& alarm = s[design.time_slots[i] + 1];
      alarm = kNever;
      for (Word j = 0; j < design.counters; ++j) {
        if (design.counter_times[j] == i)
          alarm = least(alarm, sleep_at(s + design.sleep_slots[j]).until);
      }
    }
  }

  Word count_of(const Word* s, Word counter) const {
    const Design& design = *design_;
    const Word count = s[design.count_slots[counter]];
    const Sleep& sleep = sleep_at(s + design.sleep_slots[counter]);
    if (sleep.until == kNever) return count;
    const Word slept = s[design.time_slots[design.counter_times[counter]]] - sleep.since;
    return (sleep.is_upward != 0 ? count + slept : count - slept) & design.count_masks[counter];
  }

  /// For a register that is not a counter.
  bool differs(const Word* s, Word number) const {
    const Word slot = design_->first_register + number;
    if (s[slot] == registers_[number]) return false;
    for (Word i = 0; i < design_->counters; ++i) {
      if (design_->count_slots[i] == slot) return false;
    }
    return true;
  }

  bool has_slept(const Word* s, Word counter) const {
    return counters_[counter].until != kNever &&
           sleep_at(s + design_->sleep_slots[counter]).wakes == counters_[counter].wakes;
  }

  Word edges_since(const Word* s, Word time) const {
    return s[design_->time_slots[time]] - times_[time];
  }

  const Design* design_ = nullptr;
  Timeline timeline_{};
  Word upsets_ = 0;
  Word last_difference_ = 0;
  Word* registers_ = nullptr;
  Word* times_ = nullptr;
  Word* phases_ = nullptr;  // The time to the next edge of each kind.
  Counter* counters_ = nullptr;
};

}  // namespace gamechip::hdl::child
