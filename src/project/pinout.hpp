// Each bit of the top module's ports, and the board's pin that it is on.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boards/board.hpp"
#include "boards/pin_file.hpp"
#include "hdl/netlist/harness.hpp"
#include "hdl/netlist/netlist.hpp"

namespace gamechip::project {

struct PortBit {
  enum class Direction : std::uint8_t { kInput, kOutput, kInout };

  hdl::Harness::Pad pad;
  std::int64_t index = 0;  ///< As the source counts.
  std::string name;        ///< "led[3]", or "clk".
  Direction direction = Direction::kInput;
  /// False for an input that nothing reads, and for an output that is constant. A maker's template
  /// declares a port for every pin of the board.
  bool is_live = false;
  bool is_driven = false;  ///< The design drives it, at least at times.
  bool is_clock = false;   ///< It clocks a register or a PLL, with no gate between.
  hdl::Place declared;

  // These are empty unless a pin file places it.
  std::string ball;
  hdl::Place placed;
  boards::Pull pull = boards::Pull::kNone;
  std::string caption;
  std::int64_t clock_hz = 0;         ///< From a timing constraint.
  const boards::Pin* pin = nullptr;  ///< Null if the board is unknown, or lacks the pin.

  /// An `inout` that the design never drives is one too.
  bool is_input() const { return direction != Direction::kOutput && !is_driven; }
  /// Its level while nothing drives it.
  bool rests_high() const;
};

struct Port {
  std::string name;
  std::vector<PortBit> bits;  ///< The most significant first.

  PortBit::Direction direction() const { return bits.front().direction; }
  /// Null if the port has no such bit.
  const PortBit* at(std::int64_t index) const;
};

class Pinout {
 public:
  /// `board` may be null, and must outlive this.
  Pinout(const hdl::Netlist& netlist, bool is_vhdl, std::span<const boards::PinFile> files,
         const boards::Board* board);

  /// For a pull-up that the sources ask for, and not the pin file.
  void pull_up(const hdl::Harness::Pad& pad);

  /// In the order of their declarations.
  const std::vector<Port>& ports() const { return ports_; }
  /// Null if there is no such port. A VHDL port matches in any case.
  const Port* find(std::string_view name) const;
  /// Null if no port is on the pin.
  const PortBit* on(const boards::Pin& pin) const;

  /// Errors for what the vendor's tool refuses or what would harm the board, and warnings.
  const hdl::Problems& problems() const { return problems_; }

 private:
  void place(const boards::PinFile& file, const boards::Board* board);
  void check_port(const Port& port, const boards::PinFile& file, const boards::Board* board);
  void report_unplaced(const Port& port, const std::vector<const PortBit*>& unplaced,
                       const boards::PinFile& file);
  void check_pin(const PortBit& bit);

  bool is_vhdl_;
  std::vector<Port> ports_;
  std::map<std::string, const PortBit*> by_ball_;
  hdl::Problems problems_;
};

}  // namespace gamechip::project
