#include "hdl/native/fpga_circuit.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace gamechip::hdl {
namespace {

__extension__ using LongTime = unsigned __int128;

/// Small enough to stay in the processor's cache.
constexpr std::size_t kLogSize = 16'384;
constexpr std::uint64_t kLongestRequest = std::uint64_t{1} << 30;

/// A step, which the process always finishes, has up to two edges of each kind.
std::size_t log_room(const FpgaProgram& program) {
  return kLogSize + 2 * program.edges.size() * program.traceable_words;
}

std::size_t shared_bytes(const FpgaProgram& program) {
  return sizeof(child::FpgaMailbox) + program.initial_state.size() * sizeof(child::Word) +
         (program.traceable_words + log_room(program)) * sizeof(child::Change);
}

/// From `now` to the next edge after it.
child::Word time_to_edge(const Clocks::Source& source, bool rising, LongTime now) {
  const LongTime first = source.first_rise + (rising ? 0 : source.high_time);
  return static_cast<child::Word>(now < first ? first - now
                                              : source.period - (now - first) % source.period);
}

std::uint64_t mask_of(const FpgaProgram::Piece& piece) {
  return ~std::uint64_t{0} >> (kWordBits - piece.width) << piece.offset;
}

}  // namespace

FpgaCircuit::FpgaCircuit(std::shared_ptr<const FpgaProgram> program, ConfinedProcess::Terms terms)
    : program_(std::move(program)),
      view_(*program_),
      process_(shared_bytes(*program_), std::move(terms)),
      box_(*static_cast<child::FpgaMailbox*>(process_.memory())),
      state_(reinterpret_cast<Word*>(&box_ + 1)),
      traced_(reinterpret_cast<child::Change*>(state_ + program_->initial_state.size())),
      log_(traced_ + program_->traceable_words),
      shown_(program_->traceable_words) {
  for (std::size_t i = 0; i < program_->nets.size(); ++i) {
    const FpgaProgram::Net& net = program_->nets[i];
    add_net(net.name, {view_.data_of(i), net.width, net.direction});
  }
  std::ranges::copy(program_->initial_state, state_);
  box_.units_per_step = program_->clocks.units_per_step;
  box_.log_size = kLogSize;
  choose_what_to_play_back();
  process_.start(program_->executable);

  // The devices read the outputs before they have set the inputs. So the logic runs once for them,
  // and the real start comes with the first settle().
  box_.is_power_on = 1;
  compute(0);
  view_.update_all(state_);
  const std::size_t outputs = program_->output_words;
  std::copy_n(&program_->initial_state[outputs], program_->changing_words - outputs,
              state_ + outputs);
  box_.has_oscillated = 0;
}

std::int64_t FpgaCircuit::steps_per_clock() const {
  return static_cast<std::int64_t>(program_->clocks.steps_per_clock);
}

Duration FpgaCircuit::time_of(std::uint64_t step) const {
  const LongTime steps_per_second =
      LongTime{program_->clocks.steps_per_clock} * program_->clocks.main_hz;
  return Duration(static_cast<std::int64_t>(LongTime{step} * std::nano::den / steps_per_second));
}

/// At least one.
std::uint64_t FpgaCircuit::steps_in(Duration time) const {
  const Clocks& clocks = program_->clocks;
  const double steps =
      in_seconds(time) * static_cast<double>(clocks.steps_per_clock * clocks.main_hz);
  return static_cast<std::uint64_t>(std::min<double>(steps, kLongestRequest)) + 1;
}

FpgaProgram::Piece FpgaCircuit::piece_of(sim::Signal output) const {
  const FpgaProgram::Piece bus = view_.source_of(view_.words_of(output).at(0)).pieces.at(0);
  if (bus.slot >= program_->output_words) throw std::logic_error("the signal is not an output");
  return {bus.slot, bus.offset + output.lsb(), static_cast<std::size_t>(output.width())};
}

void FpgaCircuit::stop_at(sim::Signal output) {
  if (!output) return;
  const FpgaProgram::Piece piece = piece_of(output);
  state_[program_->output_words + piece.slot] |= mask_of(piece);
}

void FpgaCircuit::stream(std::vector<sim::Signal> pins, sim::SampleSink& sink) {
  Stream stream{.sink = &sink};
  std::vector<FpgaProgram::Piece>& pieces = stream.pins.pieces;
  std::size_t shift = 0;
  for (const sim::Signal& pin : pins) {
    if (!pin) continue;
    FpgaProgram::Piece piece = piece_of(pin);
    piece.shift = std::exchange(shift, shift + piece.width);
    if (!pieces.empty() && pieces.back().slot == piece.slot &&
        pieces.back().offset + pieces.back().width == piece.offset) {
      pieces.back().width += piece.width;
    } else {
      pieces.push_back(piece);
    }
  }
  stream.levels = sim::levels_of(pins);
  stream.inversion = stream.levels ^ gather(stream.pins, state_);
  const sim::Sample first{time_of(step_), stream.levels};
  sink.add({&first, 1}, first.time);
  streams_.push_back(std::move(stream));
  choose_what_to_play_back();
}

void FpgaCircuit::trace(std::span<const sim::Signal> nets) {
  traced_words_.clear();
  for (const sim::Signal& net : nets)
    std::ranges::copy(view_.words_of(net), back_inserter(traced_words_));
  choose_what_to_play_back();
}

void FpgaCircuit::choose_what_to_play_back() {
  words_on_.assign(program_->traceable_words, {});
  played_bits_.assign(program_->traceable_words, 0);
  const auto play = [&](std::size_t word) {
    for (const FpgaProgram::Piece& piece : view_.source_of(word).pieces) {
      std::vector<std::size_t>& words = words_on_[piece.slot];
      if (words.empty() || words.back() != word) words.push_back(word);
      played_bits_[piece.slot] |= mask_of(piece);
    }
  };
  std::ranges::for_each(view_.outputs(), play);
  for (const Stream& stream : streams_) {
    for (const FpgaProgram::Piece& piece : stream.pins.pieces)
      played_bits_[piece.slot] &= ~mask_of(piece);
  }
  std::ranges::for_each(traced_words_, play);

  const auto is_traced = [&](std::size_t slot) { return played_bits_[slot] != 0; };
  box_.traced_count = 0;
  for (std::size_t slot = program_->output_words; slot < program_->traceable_words; ++slot) {
    if (is_traced(slot)) traced_[box_.traced_count++].slot = slot;
  }
  const bool shows_all = std::ranges::any_of(program_->stale_slots, is_traced);
  const bool shows_clock =
      std::ranges::any_of(program_->unread_clocks, is_traced, &FpgaProgram::UnreadClock::slot);
  box_.shows_all = shows_all || shows_clock ? 1 : 0;
  for (const FpgaProgram::Sleeper& sleeper : program_->sleepers) {
    const bool is_shown = shows_all || std::ranges::any_of(sleeper.slots, is_traced);
    child::sleep_at(state_ + sleeper.sleep_slot).is_forbidden = is_shown ? 1 : 0;
  }
}

void FpgaCircuit::settle() {
  if (!view_.send_inputs(state_) && box_.is_power_on == 0) return;
  if (step_ != computed_step_)
    throw std::logic_error("a device answered an output without saying so");
  compute(0);
  box_.is_power_on = 0;
  view_.update_all(state_);
}

void FpgaCircuit::clock() {
  const std::uint64_t end = step_ + program_->clocks.steps_per_clock;
  while (step_ < end) run(end - step_, {});
}

bool FpgaCircuit::clock_and_compare() {
  clock();
  return true;  // Another clock may have an edge at any time.
}

std::uint64_t FpgaCircuit::run(std::uint64_t most, const sim::Watch& watch) {
  if (step_ == computed_step_) {
    settle();
    compute(std::min(most, kLongestRequest));
  }
  const std::uint64_t start = step_;
  const std::uint64_t end = std::min(start + most, computed_step_);
  do {
    step_ =
        played_ < playback_.size() ? std::min<std::uint64_t>(playback_[played_].time, end) : end;
    for (; played_ < playback_.size() && playback_[played_].time == step_; ++played_) {
      const child::Change& change = playback_[played_];
      shown_[change.slot] = change.value;
      view_.update(words_on_[change.slot], shown_.data());
    }
  } while (step_ < end && !watch.changed());
  if (step_ == computed_step_ && !has_stopped_early_) view_.update_all(state_);
  return step_ - start;
}

/// Returns the steps that the process has run.
std::uint64_t FpgaCircuit::request(std::uint64_t steps, std::uint64_t steps_per_stage) {
  const std::uint64_t units = program_->clocks.units_per_step;
  box_.end = steps * units;
  box_.time_per_stage = steps_per_stage * units;
  process_.request();
  return std::min<std::uint64_t>(box_.end / units, steps);
}

/// A run that leaves the picture's registers stale is taken back, and made again with the picture.
std::uint64_t FpgaCircuit::request_without_picture(std::uint64_t steps) {
  using namespace std::chrono_literals;
  const std::uint64_t per_stage = steps_in(4us);
  const std::uint64_t fewest = 4 * per_stage * (*program_->picture_stages + 1);
  if (steps < fewest || step_ < must_draw_until_) return request(steps, 0);
  if (*program_->picture_stages > 0) saved_state_.assign(state_, state_ + program_->changing_words);
  const std::uint64_t done = request(steps, per_stage);
  if (box_.has_stale_picture == 0) {
    failed_drops_ = 0;
    return done;
  }
  std::ranges::copy(saved_state_, state_);
  must_draw_until_ = step_ + (steps_in(1ms) << std::min(++failed_drops_, 9));
  return request(steps, 0);
}

void FpgaCircuit::compute(std::uint64_t steps) {
  const Clocks& clocks = program_->clocks;
  const LongTime now = LongTime{step_} * clocks.units_per_step;
  for (std::size_t i = 0; i < program_->edges.size(); ++i) {
    const Clocks::Source& source = clocks.sources[program_->edges[i].source];
    box_.edges[i] = {time_to_edge(source, program_->edges[i].rising, now), source.period};
  }
  for (child::Change& word : std::span(traced_, box_.traced_count))
    word.value = shown_[word.slot] = state_[word.slot];
  std::copy_n(state_, program_->output_words, shown_.begin());

  bool draws = !program_->picture_stages || !traced_words_.empty() || streams_.empty();
  for (const Stream& stream : streams_) {
    const auto [needs_colour, until] = stream.sink->need(time_of(step_));
    draws = draws || needs_colour;
    steps = std::min(steps, steps_in(until - time_of(step_)));
  }
  const std::uint64_t done = draws ? request(steps, 0) : request_without_picture(steps);
  has_stopped_early_ = done < steps;
  computed_step_ = step_ + done;
  const std::span<const child::Change> log(log_,
                                           std::min<std::size_t>(box_.logged, log_room(*program_)));
  for (Stream& stream : streams_) feed(stream, log, done);
  keep_for_playback(log);

  const LongTime then = LongTime{computed_step_} * clocks.units_per_step;
  for (const auto& [source, slot, enable] : program_->unread_clocks) {
    const bool is_high = time_to_edge(clocks.sources[source], false, then) <
                         time_to_edge(clocks.sources[source], true, then);
    state_[slot] = is_high ? gather(enable, state_) : 0;
  }
}

void FpgaCircuit::feed(Stream& stream, std::span<const child::Change> log, std::uint64_t steps) {
  const Clocks& clocks = program_->clocks;
  const Duration start = time_of(step_);
  const Duration until = time_of(step_ + steps);
  const double nanoseconds_per_unit =
      1e9 / static_cast<double>(clocks.main_hz) /
      static_cast<double>(clocks.steps_per_clock * clocks.units_per_step);
  samples_.clear();
  const auto sample = [&](Duration time, const Word* outputs) {
    const std::uint64_t levels = gather(stream.pins, outputs) ^ stream.inversion;
    if (std::exchange(stream.levels, levels) == levels) return;
    if (!samples_.empty() && samples_.back().time == time) samples_.pop_back();
    samples_.push_back({time, levels});
  };

  std::vector<Word> outputs(shown_.data(), shown_.data() + program_->output_words);
  for (const child::Change& change : log) {
    if (change.slot >= outputs.size()) continue;
    outputs[change.slot] = change.value;
    const auto time = static_cast<double>(static_cast<std::int64_t>(change.time));
    sample(start + Duration(static_cast<std::int64_t>(time * nanoseconds_per_unit)),
           outputs.data());
  }
  sample(until, state_);  // New inputs can change an output at once, which is not in the log.
  stream.sink->add(samples_, until);
}

void FpgaCircuit::keep_for_playback(std::span<const child::Change> log) {
  const std::uint64_t units = program_->clocks.units_per_step;
  std::vector<Word> outputs(shown_.data(), shown_.data() + program_->output_words);
  playback_.clear();
  played_ = 0;
  for (const auto& [time, slot, value] : log) {
    if (slot >= shown_.size()) continue;
    if (slot < outputs.size() && (child::update(outputs[slot], value) & played_bits_[slot]) == 0)
      continue;
    playback_.push_back({step_ + (time + units - 1) / units, slot, value});
  }
}

}  // namespace gamechip::hdl
