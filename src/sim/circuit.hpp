// A compiled hardware module, whatever compiled it.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "sim/signal.hpp"
#include "sim/watch.hpp"

namespace gamechip::sim {

/// A port, wire or register.
struct Net {
  enum class Direction : std::uint8_t { kInternal, kInput, kOutput };

  void* data = nullptr;  ///< An integer of 1, 2, 4 or 8 bytes, or else an array of 32-bit words.
  int width = 0;
  Direction direction = Direction::kInternal;
};

/// A circuit counts time in steps of equal length, a whole number to each cycle of its main clock.
/// A circuit whose registers all change on the rising edge of `clk` has one step to a cycle. One
/// with falling edges or other clocks has more, and each edge shows at the step in which it falls.
class Circuit {
 public:
  using Nets = std::map<std::string, Net, std::less<>>;

  Circuit() = default;
  Circuit(const Circuit&) = delete;
  Circuit& operator=(const Circuit&) = delete;
  virtual ~Circuit() = default;

  /// By path below the top module: "btn", "control.state_q", or "ram_q[3]" for a memory's word.
  const Nets& nets() const { return nets_; }

  /// A net, or some bits of one: "btn", "btn[3]", "ld[7:4]". Unconnected if there is no such net.
  Signal find(std::string_view name) const;
  /// The same for a net that must exist. Throws InputError.
  Signal signal(std::string_view name) const;

  /// Lets the logic follow the inputs that were written.
  virtual void settle() = 0;

  /// One clock cycle. The circuit must be settled before, and is settled after.
  virtual void clock() = 0;

  /// One clock cycle. False means that nothing at all changed, so that further clocks will change
  /// nothing either until an input does.
  virtual bool clock_and_compare() = 0;

  virtual std::int64_t steps_per_clock() const { return 1; }

  /// Runs at least one step, until `watch` sees a change or `most` have passed. Returns how many.
  ///
  /// A circuit in another process computes all `most` steps at once, and later calls play back
  /// what its outputs did. So the inputs must stay until those steps have passed, and other nets
  /// are up to date only then. The next two methods make exceptions.
  virtual std::uint64_t run(std::uint64_t most, const Watch& watch) = 0;
  /// Lets the inputs be written whenever this output has changed.
  virtual void stop_at(Signal /*output*/) {}
  /// Keeps these nets up to date at every step, in place of those of the last call.
  virtual void trace(std::span<const Signal> /*nets*/) {}

 protected:
  void add_net(const std::string& name, Net net) { nets_.emplace(name, net); }

 private:
  Nets nets_;
};

}  // namespace gamechip::sim
