#include "machines/checkers/engine_socket.hpp"

#include "machines/checkers/chip.hpp"

namespace gamechip::checkers {

EngineSocket::EngineSocket(sim::Board& board, std::unique_ptr<sim::Circuit> engine,
                           const EngineCircuit::Question& question)
    : engine_(std::move(engine)),
      clocks_per_clock_(kTrueClockHz / board.clock_hz()),
      start_(board.chip().signal("engine_start")),
      busy_(engine_->signal("busy")) {
  const sim::Circuit& core = board.chip();
  for (const std::string port : {"reset", "start", "search", "depth", "position", "wanted"})
    sim::add_links(inputs_, core, "engine_" + port, *engine_, port);
  for (const std::string port : {"busy", "best", "can_move", "found", "must_jump"})
    sim::add_links(outputs_, *engine_, port, core, "engine_" + port);

  engine_->signal("budget").write(question.budget);
  engine_->stop_at(busy_);
  board.strap("solo_search", static_cast<std::uint64_t>(question.search));
  board.strap("solo_depth", question.depth);
}

Duration EngineSocket::update(Duration /*now*/) {
  sim::carry(outputs_);
  return sim::kNever;
}

void EngineSocket::clock() {
  if (sim::carry(inputs_)) engine_->settle();
  if (start_.high()) return engine_->clock();
  sim::Watch watch;
  watch.add(busy_);
  watch.reset();
  engine_->run(clocks_per_clock_, watch);
}

}  // namespace gamechip::checkers
