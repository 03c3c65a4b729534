// Runs a whole design. A Design is what fpga_writer.cpp makes of it:
//
//   state_words, traceable_words   all of the state; all but large memories
//   output_words                   the first slots; as many more say at whose change to stop
//   edges, used_edges              the kinds of edge of the clocks; the first few, which logic sees
//   edge_room, output_room         constants that are above `edges` and `output_words`
//   reads_clocks                   whether a clock is also read as a value
//   most_rounds                    how often latches and derived clocks can follow each other
//   first_register, registers      the slots of the clocks' levels and the registers
//   counters                       those that can sleep, which the next four tables describe
//   count_slots, count_masks, sleep_slots, counter_times
//   times, time_slots              the counts of edges by which counters and generators sleep, each
//                                  followed by its alarm
//   wrapping, wrapped_slot         some counters, and a slot in which each sets a bit when it wraps
//   upsets_slot                    it counts the changes that no register shows
//   take_inputs(s), wake_all(s)
//   logic(s)                       it returns whether there are events
//   set_shows_all(s, on), display(s)     for the nets that nothing observes but a person
//   set_draws(s, on)               whether the logic of the picture runs
//   picture_stages, picture_times, picture_time_slots   its pipeline, and that one's counts of
//   edges note_levels(s)                 takes the levels of the derived clocks as their old ones
//   set_level(s, i), clock(s, i)   an edge of kind i: as a value; at its flip-flops
//   events(s), drop_events(s)      edges of derived clocks, and asynchronous loads
//   quiet_edges(s, i), skip_edges(s, i, n)     the coming edges that will change nothing
#pragma once

#include "cycles.hpp"

// g++ compiles this with one design, whose counts are constants. The site has it for any design.
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif

// It includes no header of the standard library, so that g++ is quick.
// NOLINTBEGIN(*-avoid-c-arrays,*-use-std-min-max,*-non-const-parameter)
namespace gamechip::hdl::child {

template <class Design>
class FpgaServer {
 public:
  static constexpr Word spare_words(const Design& design) {
    return design.picture_times + CycleFinder<Design>::spare_words(design);
  }

  /// `memory` is shared with the parent, and `spare` is not.
  FpgaServer(const Design& design, Word* memory, Word* spare)
      : design_(design),
        box_(*reinterpret_cast<FpgaMailbox*>(memory)),
        state_(reinterpret_cast<Word*>(&box_ + 1)),
        traced_(reinterpret_cast<Change*>(state_ + design.state_words)),
        times_before_(spare),
        cycles_(design, spare + design.picture_times) {}

  void serve() {
    design_.take_inputs(state_);
    if (box_.is_power_on != 0) {
      run_logic();
      design_.note_levels(state_);
    }
    design_.wake_all(state_);
    design_.set_shows_all(state_, box_.shows_all);
    settle_between_edges();

    begin_run();
    if (box_.shows_all != 0) {
      run_until<true>(box_.end, box_.log_size);
    } else if (box_.time_per_stage != 0) {
      box_.has_stale_picture = !run_without_picture();
    } else {
      run_until<false>(box_.end, box_.log_size);
    }
    box_.end = line_.end;
    box_.logged = line_.log - first_change();

    design_.wake_all(state_);
    design_.set_shows_all(state_, 1);
    run_logic();
    design_.display(state_);
  }

 private:
  /// One copy, for all but the innermost loop.
  [[gnu::noinline]] void run_logic() { design_.logic(state_); }

  [[gnu::always_inline]] void settle(Word* s) {
    for (Word round = 0; design_.logic(s) != 0; ++round) {
      if (round == design_.most_rounds) {
        box_.has_oscillated = 1;
        ++s[design_.upsets_slot];
        design_.drop_events(s);
        return;
      }
      design_.events(s);
    }
  }

  [[gnu::noinline]] void settle_between_edges() { settle(state_); }

  Change* first_change() const { return traced_ + design_.traceable_words; }

  void begin_run() {
    line_ = {0, box_.end, line_.steps, first_change()};
    traced_end_ = traced_ + box_.traced_count;
    must_answer_ = false;
    for (Word i = 0; i < design_.edges; ++i) {
      edges_[i] = box_.edges[i];
      most_edges_[i] = line_.end / edges_[i].period + 1;
    }
    copy(outputs_, state_, design_.output_words);
  }

  /// Returns whether the picture's registers are right at the end.
  bool run_without_picture() {
    design_.set_draws(state_, 0);
    settle_between_edges();
    run_until<false>(box_.end - design_.picture_stages * box_.time_per_stage, box_.log_size / 2);
    design_.set_draws(state_, 1);
    settle_between_edges();
    for (Word stage = 0; stage < design_.picture_stages; ++stage) {
      for (Word i = 0; i < design_.picture_times; ++i)
        times_before_[i] = state_[design_.picture_time_slots[i]];
      run_until<false>(line_.end + box_.time_per_stage, box_.log_size);
      for (Word i = 0; i < design_.picture_times; ++i) {
        if (state_[design_.picture_time_slots[i]] == times_before_[i]) return false;
      }
    }
    return true;
  }

  /// It ends sooner if a device must answer, or once the log has `log_size` changes. Unless it
  /// shows all, it leaves out what nothing observes.
  template <bool kShowsAll>
  [[gnu::noinline]] void run_until(Word end, Word log_size) {
    line_.log_end = first_change() + log_size;
    if (must_answer_ || line_.log >= line_.log_end) return;
    line_.end = end;
    Word* const s = state_;
    const Word kinds = kShowsAll ? design_.edges : design_.used_edges;
    cycles_.begin_request(s);
    while ((line_.now = next_edge(kinds)) <= line_.end) {
      if (design_.reads_clocks || kShowsAll) set_levels(s, kinds);
      make_edges(s, kinds);
      if (kShowsAll) {
        settle_between_edges();
        design_.display(s);
      } else {
        settle(s);
      }
      log_changes(s);
      if (kShowsAll) continue;
      if (cycles_.is_due(++line_.steps, s)) cycles_.look(line_, edges_, s);
      skip_quiet_edges(s, kinds);
    }
  }

  [[gnu::always_inline]] Word next_edge(Word kinds) const {
    Word time = kNever;
    UNROLLED for (Word i = 0; i < kinds; ++i) time = least(time, edges_[i].next);
    return time;
  }

  /// As in Verilog, a gated clock's edge comes with the edge that it is made of.
  [[gnu::always_inline]] void set_levels(Word* s, Word kinds) {
    UNROLLED for (Word i = 0; i < kinds; ++i) {
      if (edges_[i].next == line_.now) design_.set_level(s, i);
    }
    run_logic();
    design_.events(s);
  }

  [[gnu::always_inline]] void make_edges(Word* s, Word kinds) {
    UNROLLED for (Word i = 0; i < kinds; ++i) {
      if (kinds > 1 && edges_[i].next != line_.now) continue;
      edges_[i].next += edges_[i].period;
      design_.clock(s, i);
    }
  }

  [[gnu::always_inline]] void log_changes(const Word* s) {
    UNROLLED for (Word slot = 0; slot < design_.output_words; ++slot) {
      const Word changed = s[slot] ^ outputs_[slot];
      if (changed == 0) continue;
      outputs_[slot] = s[slot];
      log(slot, s[slot]);
      if ((changed & s[design_.output_words + slot]) == 0) continue;
      must_answer_ = true;
      stop();
    }
    for (Change* word = traced_; word != traced_end_; ++word) {
      if (update(word->value, s[word->slot]) != 0) log(word->slot, word->value);
    }
  }

  [[gnu::always_inline]] void log(Word slot, Word value) {
    *line_.log++ = {line_.now, slot, value};
    if (line_.log == line_.log_end) stop();
  }

  void stop() {
    line_.end = (line_.now + box_.units_per_step - 1) / box_.units_per_step * box_.units_per_step;
  }

  [[gnu::always_inline]] void skip_quiet_edges(Word* s, Word kinds) {
    Word quiet[Design::edge_room];
    Word until = line_.end + 1;
    UNROLLED for (Word i = 0; i < kinds; ++i) {
      quiet[i] = least(design_.quiet_edges(s, i), most_edges_[i]);
      if (quiet[i] == 0) return;
      until = least(until, edges_[i].next + quiet[i] * edges_[i].period);
    }
    UNROLLED for (Word i = 0; i < kinds; ++i) {
      Edge& edge = edges_[i];
      if (edge.next >= until) continue;
      const bool is_all = edge.next + quiet[i] * edge.period == until;
      const Word count = is_all ? quiet[i] : (until - edge.next - 1) / edge.period + 1;
      edge.next += count * edge.period;
      design_.skip_edges(s, i, count);
    }
  }

  const Design& design_;
  FpgaMailbox& box_;
  Word* const state_;
  Change* const traced_;
  Change* traced_end_ = nullptr;
  Word* const times_before_;

  Timeline line_{};
  bool must_answer_ = false;
  Edge edges_[Design::edge_room] = {};
  Word most_edges_[Design::edge_room] = {};
  Word outputs_[Design::output_room] = {};  // As they were last logged.
  CycleFinder<Design> cycles_;
};

}  // namespace gamechip::hdl::child
// NOLINTEND(*-avoid-c-arrays,*-use-std-min-max,*-non-const-parameter)
