// A chip with nothing inside, whose pins a test sets and reads itself.
#pragma once

#include <deque>
#include <initializer_list>
#include <memory>
#include <string>
#include <utility>

#include "devices/catalog.hpp"
#include "sim/board.hpp"

namespace gamechip::test {

class BarePins final : public sim::Circuit {
 public:
  using Widths = std::initializer_list<std::pair<std::string, int>>;

  BarePins(Widths pins) {
    for (const auto& [name, width] : pins) {
      add_net(name, {&words_.emplace_back(), width, sim::Net::Direction::kOutput});
    }
  }

  void settle() override {}
  void clock() override {}
  bool clock_and_compare() override { return false; }
  std::uint64_t run(std::uint64_t most, const sim::Watch& /*watch*/) override { return most; }

 private:
  std::deque<std::uint64_t> words_;
};

/// One part on bare pins, with a clock of a nanosecond.
class Bench : public sim::Board {
 public:
  Bench(BarePins::Widths pins, sim::Part part)
      : Board(std::make_unique<BarePins>(pins), 1'000'000'000) {
    devices::mount_all(*this, {.parts = {std::move(part)}});
  }
};

}  // namespace gamechip::test
