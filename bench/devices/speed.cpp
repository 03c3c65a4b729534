// The processor time that devices take for each change of their pins, with no circuit behind them.

#include <fmt/core.h>

#include <functional>

#include "devices/catalog.hpp"

namespace {

using namespace gamechip;
using namespace std::chrono_literals;

/// A chip whose outputs the benchmark writes, and the source of their samples.
class Pins final : public sim::Circuit, public sim::SampleSource {
 public:
  Pins() { add_net("a", {&word_, 64, sim::Net::Direction::kOutput}); }

  void settle() override {}
  void clock() override {}
  bool clock_and_compare() override { return false; }
  std::uint64_t run(std::uint64_t most, const sim::Watch& /*watch*/) override { return most; }

  const Circuit& circuit() const override { return *this; }
  void stream(std::vector<sim::Signal> /*pins*/, sim::SampleSink& to) override { sink = &to; }
  void flush() override {}

  sim::SampleSink* sink = nullptr;

 private:
  std::uint64_t word_ = 0;
};

struct Rig {
  explicit Rig(sim::Part part) {
    board.set_samples(pins);
    devices::mount_all(board, {.parts = {std::move(part)}});
  }
  sim::Device& device() const { return *board.parts().front().device; }

  sim::Board board{std::make_unique<Pins>(), 1'000'000'000};
  Pins& pins = dynamic_cast<Pins&>(board.chip());
};

Duration time_of(const std::function<void()>& work) {
  const Duration start = thread_cpu_time();
  work();
  return thread_cpu_time() - start;
}

void report(std::string_view name, Duration changing, std::int64_t changes, Duration looking,
            int looks) {
  fmt::print("{:<34} {:6.1f} ns a change {:8.1f} us a look\n", name,
             1e9 * in_seconds(changing) / static_cast<double>(changes),
             1e6 * in_seconds(looking) / looks);
}

/// Sends 60 frames' worth of samples in batches, and looks after each frame.
void stream(std::string_view name, sim::Part part, std::vector<sim::Sample> frame,
            Duration period) {
  constexpr int kFrames = 60;
  constexpr std::size_t kBatch = 16'384;
  const Rig rig(std::move(part));
  Duration changing{};
  Duration looking{};
  for (int count = 0; count < kFrames; ++count) {
    for (std::size_t first = 0; first < frame.size(); first += kBatch) {
      const auto batch = std::span(frame).subspan(first, std::min(kBatch, frame.size() - first));
      for (sim::Sample& sample : batch) sample.time += period;
      changing += time_of([&] { rig.pins.sink->add(batch, batch.back().time); });
    }
    looking += time_of([&] { rig.device().look({}); });
  }
  report(fmt::format("{} ({})", name, rig.device().look({}).text), changing,
         kFrames * std::ssize(frame), looking, kFrames);
}

/// 1280x1024 at 108 MHz, with a new colour after each `run` pixels.
void monitor(std::string_view name, int run) {
  constexpr std::int64_t kColumns = 1688;
  constexpr std::int64_t kRows = 1066;
  const auto time_at = [](std::int64_t pixel) { return Duration(pixel * 1000 / 108); };
  std::vector<sim::Sample> frame;
  for (int y = 0; y < kRows; ++y) {
    for (int x = 0; x < kColumns; ++x) {
      const std::uint64_t colour = x < 1280 && y < 1024 ? 1 + (x / run + y) * 37 % 4095 : 0;
      const std::uint64_t levels =
          colour << 2 | (y > 1024 && y < 1028 ? 2 : 0) | (x >= 1328 && x < 1440 ? 1 : 0);
      if (frame.empty() || frame.back().levels != levels)
        frame.push_back({time_at(y * kColumns + x), levels});
    }
  }
  stream(name,
         {.kind = "monitor",
          .wires = {{"hsync", "a[0]"},
                    {"vsync", "a[1]"},
                    {"red", "a[5:2]"},
                    {"green", "a[9:6]"},
                    {"blue", "a[13:10]"}}},
         std::move(frame), time_at(kColumns * kRows));
}

void buzzer() {
  std::vector<sim::Sample> wave;
  for (Duration time{}; time < 16ms; time += 100ns) {
    wave.push_back({time, 1});
    wave.push_back({time + (time % 2ms < 1ms ? 30ns : 70ns), 0});
  }
  stream("buzzer, PWM", {.kind = "buzzer", .wires = {{"pin", "a[0]"}}}, std::move(wave), 16ms);
}

/// Changes the pins every microsecond.
void lamps(std::string_view name, sim::Part part, std::size_t elements,
           std::uint64_t (*levels)(std::uint64_t)) {
  constexpr int kChanges = 4'000'000;
  constexpr int kLooks = 100;
  part.elements.resize(elements);
  const Rig rig(std::move(part));
  const sim::Signal pins = rig.pins.signal("a");
  const Duration changing = time_of([&] {
    for (int change = 0; change < kChanges; ++change) {
      pins.write(levels(change));
      rig.device().update(change * 1us);
    }
  });
  const Duration looking = time_of([&] {
    for (int look = 0; look < kLooks; ++look) rig.device().look(kChanges * 1us);
  });
  report(name, changing, kChanges, looking, kLooks);
}

}  // namespace

int main() {
  monitor("monitor, every pixel", 1);
  monitor("monitor, runs of 64", 64);
  buzzer();
  lamps("16 LEDs, one by PWM", {.kind = "leds", .wires = {{"lamps", "a[15:0]"}}}, 16,
        [](std::uint64_t step) { return 0xF0 | step % 2; });
  lamps("16 LEDs, all by PWM", {.kind = "leds", .wires = {{"lamps", "a[15:0]"}}}, 16,
        [](std::uint64_t step) { return step % 2 * 0xFFFF; });
  lamps("2 RGB LEDs",
        {.kind = "rgb_leds", .wires = {{"red", "a[1:0]"}, {"green", "a[3:2]"}, {"blue", "a[5:4]"}}},
        2, [](std::uint64_t step) { return step ^ step >> 1; });
  lamps("8 multiplexed digits",
        {.kind = "digits", .wires = {{"anodes", "a[7:0]"}, {"segments", "a[14:8]"}}}, 8,
        [](std::uint64_t step) { return 1U << step % 8 | (0x7F - step % 8) << 8; });
}
