// A whole design, running in a confined process.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hdl/native/child/fpga_mailbox.hpp"
#include "hdl/native/confined_process.hpp"
#include "hdl/native/net_view.hpp"
#include "sim/samples.hpp"

namespace gamechip::hdl {

/// The process runs ahead for as long as the inputs are known, and logs each change of the outputs
/// and of the traced nets. Streams get their changes at once, and run() plays back the others.
class FpgaCircuit final : public sim::Circuit, public sim::SampleSource {
 public:
  /// Throws ComputerFault if the process cannot be started.
  FpgaCircuit(std::shared_ptr<const FpgaProgram> program, ConfinedProcess::Terms terms);

  void settle() override;
  void clock() override;
  bool clock_and_compare() override;
  std::int64_t steps_per_clock() const override;
  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override;
  void stop_at(sim::Signal output) override;
  void trace(std::span<const sim::Signal> nets) override;

  /// Whether a loop of gates, latches or clocks has had to be stopped.
  bool has_oscillated() const { return box_.has_oscillated != 0; }

  const Circuit& circuit() const override { return *this; }
  void stream(std::vector<sim::Signal> pins, sim::SampleSink& sink) override;
  void flush() override {}

 private:
  using Word = child::Word;

  struct Stream {
    FpgaProgram::NetWord pins;
    std::uint64_t inversion = 0;
    std::uint64_t levels = 0;
    sim::SampleSink* sink = nullptr;
  };

  FpgaProgram::Piece piece_of(sim::Signal output) const;
  void choose_what_to_play_back();
  void compute(std::uint64_t steps);
  std::uint64_t request(std::uint64_t steps, std::uint64_t steps_per_stage);
  std::uint64_t request_without_picture(std::uint64_t steps);
  void feed(Stream& stream, std::span<const child::Change> log, std::uint64_t steps);
  void keep_for_playback(std::span<const child::Change> log);
  Duration time_of(std::uint64_t step) const;
  std::uint64_t steps_in(Duration time) const;

  std::shared_ptr<const FpgaProgram> program_;
  NetView view_;
  ConfinedProcess process_;
  child::FpgaMailbox& box_;
  Word* state_;
  child::Change* traced_;
  child::Change* log_;

  std::vector<Stream> streams_;
  std::vector<sim::Sample> samples_;
  std::vector<std::size_t> traced_words_;
  std::vector<std::vector<std::size_t>> words_on_;  ///< For each slot, the words to play back.
  std::vector<Word> played_bits_;                   ///< For each slot, the bits of those words.
  std::vector<Word> shown_;  ///< The state as far as it has been played back.

  std::vector<child::Change> playback_;  ///< With their times in steps since power-on.
  std::size_t played_ = 0;
  std::uint64_t step_ = 0;
  std::uint64_t computed_step_ = 0;
  std::vector<Word> saved_state_;
  std::uint64_t must_draw_until_ = 0;  ///< In steps.
  int failed_drops_ = 0;               ///< In a row.
  bool has_stopped_early_ = false;
};

}  // namespace gamechip::hdl
