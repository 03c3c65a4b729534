// A compiled hardware module, whatever compiled it.
#pragma once

#include <cstdint>
#include <map>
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

/// A synchronous circuit, whose registers all change on the rising edge of its port `clk`.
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

  /// Clocks at least once, until `watch` sees a change or `most` have passed. Returns how many.
  virtual std::uint64_t run(std::uint64_t most, const Watch& watch) = 0;

 protected:
  void add_net(const std::string& name, Net net) { nets_.emplace(name, net); }

 private:
  Nets nets_;
};

}  // namespace gamechip::sim
