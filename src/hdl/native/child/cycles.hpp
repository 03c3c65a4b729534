// Jumps over stretches of time in which a design only repeats itself.
//
// One line of a picture is often like the line before, and a divider goes round and round while the
// counters behind it sleep. If all registers are as they were at an earlier mark, apart from
// counters that have slept since, then the design will do the same again until one of those wakes.
// So its log is copied, and its clocks are put forward.
//
// Marks are set where a counter wraps, since that is where a cycle is likely to start.
#pragma once

#include "timeline.hpp"

namespace gamechip::hdl::child {

/// The state at some moment of a request.
class Mark {
 public:
  void set(const Timeline& timeline, const Word* s) {
    timeline_ = timeline;
    upsets_ = s[kUpsets];
    __builtin_memcpy(registers_, s + kFirstRegister, kRegisters * sizeof(Word));
    for (int i = 0; i < kTimes; ++i) times_[i] = s[kTimeSlots[i]];
    for (int i = 0; i < kCounters; ++i) {
      const Sleep& sleep = sleep_at(s + kCounterSlots[i].sleep);
      counters_[i] = {count_of(s, i), sleep.until, sleep.wakes};
    }
  }

  bool is_repeated(const Timeline& timeline, const Word* s) {
    if (s[kUpsets] != upsets_ || differs(s, last_difference_)) return false;
    for (int i = 0; i < kUsedEdges; ++i) {
      if (timeline.edges[i].next - timeline.now != timeline_.edges[i].next - timeline_.now)
        return false;
    }
    for (int i = 0; i < kCounters; ++i) {
      if (!has_slept(s, i) && count_of(s, i) != counters_[i].count) return false;
    }
    for (Word i = 0; i < kRegisters; ++i) {
      if (!differs(s, i)) continue;
      last_difference_ = i;
      return false;
    }
    return true;
  }

  /// Repeats what has happened since the mark as often as it can. Returns the steps saved.
  Word repeat(Timeline& timeline, Word* s) const {
    const Word period = timeline.now - timeline_.now;
    const Word changes = timeline.log - timeline_.log;
    Word rounds = (timeline.end - timeline.now) / period;
    if (changes > 0)
      rounds = timeline.log < timeline.log_end
                   ? least(rounds, (timeline.log_end - timeline.log - 1) / changes)
                   : 0;
    for (int i = 0; i < kCounters; ++i) {
      const int time = kCounterSlots[i].time;
      if (const Word edges = edges_since(s, time); edges > 0 && has_slept(s, i))
        rounds = least(rounds, (counters_[i].until - s[kTimeSlots[time]] - 1) / edges);
    }
    if (rounds == 0) return 0;

    for (int i = 0; i < kCounters; ++i) {
      if (!has_slept(s, i))
        sleep_at(s + kCounterSlots[i].sleep)
            .postpone(rounds * edges_since(s, kCounterSlots[i].time));
    }
    for (int i = 0; i < kTimes; ++i) {
      s[kTimeSlots[i]] += rounds * edges_since(s, i);
      Word& alarm = s[kTimeSlots[i] + 1];
      alarm = kNever;
      for (int j = 0; j < kCounters; ++j) {
        if (kCounterSlots[j].time == i)
          alarm = least(alarm, sleep_at(s + kCounterSlots[j].sleep).until);
      }
    }
    for (const Change* end = timeline.log + rounds * changes; timeline.log != end; ++timeline.log) {
      *timeline.log = *(timeline.log - changes);
      timeline.log->time += period;
    }
    timeline.now += rounds * period;
    for (int i = 0; i < kUsedEdges; ++i) timeline.edges[i].next += rounds * period;
    return rounds * (timeline.steps - timeline_.steps);
  }

 private:
  struct Counter {
    Word count;
    Word until;
    Word wakes;
  };

  static Word count_of(const Word* s, int counter) {
    const CounterSlots& slots = kCounterSlots[counter];
    const Sleep& sleep = sleep_at(s + slots.sleep);
    if (sleep.until == kNever) return s[slots.count];
    return (s[slots.count] + sleep.distance(s[kTimeSlots[slots.time]])) & slots.mask;
  }

  /// For a register that is not a counter.
  bool differs(const Word* s, Word number) const {
    if (s[kFirstRegister + number] == registers_[number]) return false;
    for (int i = 0; i < kCounters; ++i) {
      if (kCounterSlots[i].count == kFirstRegister + number) return false;
    }
    return true;
  }

  bool has_slept(const Word* s, int counter) const {
    return counters_[counter].until != kNever &&
           sleep_at(s + kCounterSlots[counter].sleep).wakes == counters_[counter].wakes;
  }

  Word edges_since(const Word* s, int time) const { return s[kTimeSlots[time]] - times_[time]; }

  Timeline timeline_;
  Word upsets_;
  Word registers_[kRegisters];
  Word last_difference_;
  Word times_[kTimes + 1];
  Counter counters_[kCounters + 1];
};

/// Looks for a cycle among the moments at which one counter wraps.
class CycleSearch {
 public:
  void forget_mark() { wraps_left_ = 0; }

  /// Returns the number of steps for which it should be left alone, so that a search that finds
  /// nothing takes only a small share of the time.
  Word look(Timeline& timeline, Word* s) {
    if (wraps_left_ > 0) {
      --credit_;
      ++wraps_;
      if (mark_.is_repeated(timeline, s)) {
        credit_ += static_cast<long>(mark_.repeat(timeline, s)) - kMarkCost;
        if (credit_ > kMostCredit) credit_ = kMostCredit;
        unit_ = wraps_;
        run_ = window_ = 1;
        return wraps_left_ = 0;
      }
      if (--wraps_left_ > 0) return 0;
      widen_window();
    }
    if (credit_ < 0) {
      const Word pause = (kFirstCredit - credit_) * kStepsPerCredit;
      credit_ = kFirstCredit;
      return pause;
    }
    mark_.set(timeline, s);
    credit_ -= kMarkCost;
    wraps_ = 0;
    wraps_left_ = unit_ * window_;
    return 0;
  }

 private:
  // Credit is counted in steps of the simulation.
  static constexpr long kMarkCost = 3 + (kRegisters + 8 * kCounters) / 32;
  static constexpr long kFirstCredit = 8 * kMarkCost;
  static constexpr long kMostCredit = 256 * kMarkCost;
  static constexpr long kStepsPerCredit = 64;

  /// Luby's sequence, 1 1 2 1 1 2 4, tries long cycles now and then and short ones often.
  void widen_window() {
    if ((run_ & -run_) == window_) {
      ++run_;
      window_ = 1;
    } else {
      window_ *= 2;
    }
  }

  Mark mark_;
  Word wraps_ = 0;       // Since the mark.
  Word wraps_left_ = 0;  // Until the mark is given up; 0 if there is none.
  Word unit_ = 1;        // The wraps in the last cycle that was found.
  Word run_ = 1;
  Word window_ = 1;
  long credit_ = kFirstCredit;
};

/// A search for each bit of the slot kWrapped, and one more that looks at every step.
class CycleFinder {
 public:
  void begin_request(Word* s) {
    for (CycleSearch& search : searches_) search.forget_mark();
    s[kWrapped] = 0;
  }

  bool is_due(Word steps, const Word* s) const {
    return (s[kWrapped] & active_) != 0 || steps >= next_look_;
  }

  [[gnu::noinline]] void look(Timeline& timeline, Word* s) {
    Word due = s[kWrapped] & active_;
    s[kWrapped] = 0;
    if (timeline.steps >= resume_at_[kWrapping]) due |= Word{1} << kWrapping;
    while (due != 0) {
      const int i = take_lowest(due);
      if (const Word pause = searches_[i].look(timeline, s); pause > 0) {
        resume_at_[i] = timeline.steps + pause;
        active_ &= ~(Word{1} << i);
      }
    }
    next_look_ = resume_at_[kWrapping];
    for (Word paused = ~active_ & ((Word{1} << kWrapping) - 1); paused != 0;) {
      const int i = take_lowest(paused);
      if (timeline.steps >= resume_at_[i]) {
        active_ |= Word{1} << i;
      } else {
        next_look_ = least(next_look_, resume_at_[i]);
      }
    }
  }

 private:
  CycleSearch searches_[kWrapping + 1];
  Word resume_at_[kWrapping + 1] = {};
  Word active_ = 0;
  Word next_look_ = 0;
};

}  // namespace gamechip::hdl::child
