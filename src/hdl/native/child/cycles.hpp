// Jumps over stretches of time in which a design only repeats itself.
//
// One line of a picture is often like the line before, and a divider goes round and round while the
// counters behind it sleep. If all registers are as they were at an earlier mark, apart from
// counters that have slept since, then the design will do the same again until one of those wakes.
// So its log is copied, and its clocks are put forward.
//
// Marks are set where a counter wraps, since that is where a cycle is likely to start.
#pragma once

#include "mark.hpp"

// It includes no header of the standard library, so that g++ is quick.
// NOLINTBEGIN(*-avoid-c-arrays,*-use-std-min-max,*-non-const-parameter)
namespace gamechip::hdl::child {

/// Clears the lowest bit that is set, and returns its number.
inline int take_lowest(Word& bits) {
  const int number = __builtin_ctzll(bits);
  bits &= bits - 1;
  return number;
}

/// Looks for a cycle among the moments at which one counter wraps.
template <class Design>
class CycleSearch {
 public:
  void attach(const Design& design, Word* spare) {
    mark_.attach(design, spare);
    mark_cost_ = static_cast<Credit>(3 + (design.registers + 8 * design.counters) / 32);
    credit_ = kFirstMarks * mark_cost_;
  }

  void forget_mark() { wraps_left_ = 0; }

  /// Returns the number of steps for which it should be left alone, so that a search that finds
  /// nothing takes only a small share of the time.
  Word look(Timeline& timeline, Edge* edges, Word* s) {
    if (wraps_left_ > 0) {
      --credit_;
      ++wraps_;
      if (mark_.is_repeated(timeline, edges, s)) {
        credit_ += static_cast<Credit>(mark_.repeat(timeline, edges, s)) - mark_cost_;
        if (credit_ > kMostMarks * mark_cost_) credit_ = kMostMarks * mark_cost_;
        unit_ = wraps_;
        run_ = window_ = 1;
        return wraps_left_ = 0;
      }
      if (--wraps_left_ > 0) return 0;
      widen_window();
    }
    if (credit_ < 0) {
      const Word pause = (kFirstMarks * mark_cost_ - credit_) * kStepsPerCredit;
      credit_ = kFirstMarks * mark_cost_;
      return pause;
    }
    mark_.set(timeline, edges, s);
    credit_ -= mark_cost_;
    wraps_ = 0;
    wraps_left_ = unit_ * window_;
    return 0;
  }

 private:
  // Credit is counted in steps of the simulation.
  using Credit = long long;
  static constexpr Credit kFirstMarks = 8;
  static constexpr Credit kMostMarks = 256;
  static constexpr Credit kStepsPerCredit = 64;

  /// Luby's sequence, 1 1 2 1 1 2 4, tries long cycles now and then and short ones often.
  void widen_window() {
    if ((run_ & -run_) == window_) {
      ++run_;
      window_ = 1;
    } else {
      window_ *= 2;
    }
  }

  Mark<Design> mark_;
  Word wraps_ = 0;       // Since the mark.
  Word wraps_left_ = 0;  // Until the mark is given up; 0 if there is none.
  Word unit_ = 1;        // The wraps in the last cycle that was found.
  Word run_ = 1;
  Word window_ = 1;
  Credit mark_cost_ = 0;
  Credit credit_ = 0;
};

/// A search for each bit of the wrapped slot, and one more that looks at every step.
template <class Design>
class CycleFinder {
 public:
  static constexpr Word spare_words(const Design& design) {
    return (design.wrapping + 1) * Mark<Design>::spare_words(design) + 1;
  }

  CycleFinder(const Design& design, Word* spare) : design_(design) {
    for (Word i = 0; i <= design.wrapping; ++i)
      searches_[i].attach(design, spare + i * Mark<Design>::spare_words(design));
  }

  void begin_request(Word* s) {
    for (Word i = 0; i <= design_.wrapping; ++i) searches_[i].forget_mark();
    s[design_.wrapped_slot] = 0;
  }

  bool is_due(Word steps, const Word* s) const {
    return (s[design_.wrapped_slot] & active_) != 0 || steps >= next_look_;
  }

  [[gnu::noinline]] void look(Timeline& timeline, Edge* edges, Word* s) {
    Word due = s[design_.wrapped_slot] & active_;
    s[design_.wrapped_slot] = 0;
    if (timeline.steps >= resume_at_[design_.wrapping]) due |= Word{1} << design_.wrapping;
    while (due != 0) {
      const int i = take_lowest(due);
      if (const Word pause = searches_[i].look(timeline, edges, s); pause > 0) {
        resume_at_[i] = timeline.steps + pause;
        active_ &= ~(Word{1} << i);
      }
    }
    next_look_ = resume_at_[design_.wrapping];
    for (Word paused = ~active_ & ((Word{1} << design_.wrapping) - 1); paused != 0;) {
      const int i = take_lowest(paused);
      if (timeline.steps >= resume_at_[i]) {
        active_ |= Word{1} << i;
      } else {
        next_look_ = least(next_look_, resume_at_[i]);
      }
    }
  }

 private:
  const Design& design_;
  CycleSearch<Design> searches_[kMostWrapping + 1];
  Word resume_at_[kMostWrapping + 1] = {};
  Word active_ = 0;
  Word next_look_ = 0;
};

}  // namespace gamechip::hdl::child
// NOLINTEND(*-avoid-c-arrays,*-use-std-min-max,*-non-const-parameter)
