#include "trial.hpp"

#include <sys/resource.h>

#include <functional>

#include "netlist_verilog.hpp"
#include "support/random.hpp"

namespace gamechip::bench {
namespace {

using namespace std::chrono_literals;
using Role = hdl::Harness::Bus::Role;

/// The panel runs the board in slices, too.
constexpr Duration kSlice = 10ms;

Duration cpu_time() {
  Duration sum{};
  for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
      sum += std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
  }
  return sum;
}

class InputRecorder final : public sim::Component {
 public:
  InputRecorder(const sim::Board& board, const hdl::Harness& harness, std::vector<Input>& inputs)
      : board_(board), inputs_(inputs) {
    for (std::size_t i = 0; i < harness.buses.size(); ++i) {
      if (harness.buses[i].role == Role::kIn)
        buses_.push_back({i, board.chip().signal(harness.buses[i].name)});
    }
  }

  Duration update(Duration now) override {
    for (auto& [number, signal, last] : buses_) {
      if (std::exchange(last, signal.read()) != signal.read())
        inputs_.push_back({step_at(now), number, last});
    }
    return sim::kNever;
  }

 private:
  struct Bus {
    std::size_t number = 0;
    sim::Signal signal;
    std::uint64_t last = 0;
  };

  std::uint64_t step_at(Duration time) const {
    __extension__ using Long = unsigned __int128;
    const Long steps =
        static_cast<Long>(time.count()) * board_.clock_hz() * board_.chip().steps_per_clock();
    return static_cast<std::uint64_t>((steps + std::nano::den - 1) / std::nano::den);
  }

  const sim::Board& board_;
  std::vector<Bus> buses_;
  std::vector<Input>& inputs_;
};

/// Taps buttons and keys, and flips switches. A control is put back after 60 ms, so that a reset
/// does not keep the design idle.
class Player {
 public:
  explicit Player(sim::Board& board) {
    for (const auto& [part, device] : board.parts()) {
      if (part.kind == "keyboard") {
        for (const char* key : {"Space", "Enter", "KeyW", "KeyS", "ArrowUp", "ArrowLeft"})
          controls_.emplace_back(
              [&board, name = part.name, key](bool down) { board.key(name, key, down); });
      }
      for (const sim::Element& element : part.elements) {
        if (device->control() != sim::Device::Control::kNone && !element.unused)
          controls_.emplace_back(
              [&board, name = element.name](bool on) { board.operate(name, on); });
      }
    }
  }

  void act(int slice) {
    if (controls_.empty()) return;
    if (slice % 10 == 3) {
      chosen_ = random_.below(controls_.size());
      controls_[chosen_](true);
    }
    if (slice % 10 == 9) controls_[chosen_](false);
  }

 private:
  std::vector<std::function<void(bool)>> controls_;
  std::size_t chosen_ = 0;
  Random random_{1};
};

}  // namespace

Play play(const project::Project& project, Duration length, Duration picture_interval) {
  Play played{.cpu_time = -cpu_time()};
  {
    const std::unique_ptr<sim::Board> board = project.power_on();
    board->attach<InputRecorder>(*board, project.harness, played.inputs);
    board->set_picture_interval(picture_interval);
    Player player(*board);
    for (int slice = 0; slice < length / kSlice; ++slice) {
      player.act(slice);
      board->run_for(kSlice);
      played.has_picture = board->picture() != nullptr || played.has_picture;
    }
  }
  played.cpu_time += cpu_time();
  return played;
}

Outcome replay(const project::Project& project, const hdl::Netlist& netlist,
               const std::vector<Input>& inputs, std::uint64_t steps) {
  const std::unique_ptr<sim::Board> board = project.fpga->power_on();
  sim::Circuit& chip = board->chip();
  const std::vector<hdl::Harness::Bus>& buses = project.harness.buses;
  std::vector<std::pair<sim::Signal, std::uint64_t>> outputs;
  sim::Watch watch;
  for (const hdl::Harness::Bus& bus : buses) {
    if (bus.role != Role::kIn) watch.add(outputs.emplace_back(chip.signal(bus.name), 0).first);
  }

  Outcome outcome;
  auto input = inputs.begin();
  for (std::uint64_t step = 0, look = 1; look <= kLooks;) {
    for (; input != inputs.end() && input->step == step; ++input)
      chip.signal(buses[input->bus].name).write(input->value);
    chip.settle();
    for (auto& [signal, last] : outputs) {
      // The hash of peer.cpp's driver.
      if (std::exchange(last, signal.read()) != signal.read())
        outcome.pins = (outcome.pins + step) * 0x9e3779b97f4a7c15 + last;
    }
    if (step == steps * look / kLooks) {
      for (const hdl::Netlist::Wire* wire : registers_of(netlist))
        outcome.registers.push_back(chip.signal(wire->name).read());
      if (++look > kLooks) break;
    }
    const std::uint64_t next_input = input == inputs.end() ? steps : input->step;
    watch.reset();
    step += chip.run(std::min(steps * look / kLooks, next_input) - step, watch);
  }
  return outcome;
}

}  // namespace gamechip::bench
