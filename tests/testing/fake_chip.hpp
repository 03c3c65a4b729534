// A chip whose pins a test sets by hand, for trying devices and the simulator.
#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <memory>

#include "sim/board.hpp"

namespace gamechip::test {

class FakeChip final : public sim::Circuit {
 public:
  struct Port {
    const char* name;
    int width;
    sim::Net::Direction direction;
  };
  static constexpr auto kIn = sim::Net::Direction::kInput;
  static constexpr auto kOut = sim::Net::Direction::kOutput;

  /// Its logic, if it is to have any: at each rising edge, and whenever it settles.
  std::function<void(std::uint64_t clocks)> on_clock = [](std::uint64_t /*clocks*/) {};
  std::function<void()> on_settle = [] {};

  FakeChip(std::initializer_list<Port> ports) {
    std::size_t next = 0;
    for (const Port& port : ports) {
      add_net(port.name, {&storage_.at(next), port.width, port.direction});
      next += (port.width + 63) / 64;
    }
  }

  void settle() override { on_settle(); }
  void clock() override {
    on_clock(++clocks_);
    settle();
  }
  bool clock_and_compare() override {
    const auto before = storage_;
    clock();
    return storage_ != before;
  }
  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override {
    std::uint64_t clocks = 0;
    do {
      clock();
    } while (++clocks < most && !watch.changed());
    return clocks;
  }

 private:
  std::array<std::uint64_t, 16> storage_{};
  std::uint64_t clocks_ = 0;
};

/// A board around a fake chip.
struct FakeBoard {
  FakeBoard(std::initializer_list<FakeChip::Port> ports, std::int64_t clock_hz)
      : board(std::make_unique<FakeChip>(ports), clock_hz),
        chip(dynamic_cast<FakeChip&>(board.chip())) {}

  sim::Board board;
  FakeChip& chip;
};

}  // namespace gamechip::test
