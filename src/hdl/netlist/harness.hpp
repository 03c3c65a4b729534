// How the world outside an FPGA is wired to the ports of a design.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gamechip::hdl {

struct Harness {
  /// One bit of a port, counted from its least significant.
  struct Pad {
    std::string port;
    std::size_t bit = 0;

    auto operator<=>(const Pad&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  struct Line {
    std::optional<Pad> pad;  ///< Nothing if the design leaves the pin unused.
    bool rest = false;       ///< Its level while nothing drives it.
  };

  /// Up to 64 lines, the least significant first. The running circuit has a port for each bus.
  struct Bus {
    enum class Role : std::uint8_t {
      kIn,      ///< The levels that the outside gives. A pad reads them unless it drives itself.
      kOut,     ///< The levels on the pins. An undriven pad has that of its kIn line, or rests.
      kDriven,  ///< 1 for each pad that the design is driving.
    };

    std::string name;  ///< It must differ from all of the design's names, as "@LD.lamps" does.
    Role role = Role::kIn;
    std::vector<Line> lines;
    bool is_colour = false;  ///< It is a monitor's, and matters only in the frames that are shown.
  };

  struct Oscillator {
    std::optional<Pad> pad;
    std::int64_t hz = 0;
  };

  /// The first is the main clock, in whose cycles the board counts. There must be one.
  std::vector<Oscillator> oscillators;
  std::vector<Bus> buses;
  /// These read 1 while nothing drives them. Other pads that are on no kIn line read 0.
  std::vector<Pad> pulled_up;
};

}  // namespace gamechip::hdl
