// The host's end of the USB FIFO, real or simulated.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace gamechip::checkers {

using Bytes = std::vector<std::uint8_t>;

/// No method waits for the chip. Each throws Failure if the adapter has gone.
class Port {
 public:
  Port() = default;
  Port(const Port&) = delete;
  Port& operator=(const Port&) = delete;
  virtual ~Port() = default;

  /// Whatever has come from the chip.
  virtual Bytes read() = 0;
  /// Sends as many of the bytes as there is room for, and returns how many.
  virtual std::size_t write(std::span<const std::uint8_t> bytes) = 0;
};

/// The adapter as the kernel's serial device, such as /dev/ttyUSB0. Throws InputError.
std::unique_ptr<Port> open_serial_port(const std::string& path);

/// The adapter through libftdi, by its description, such as "i:0x0403:0x6001". Throws InputError.
std::unique_ptr<Port> open_ftdi_port(const std::string& description);

}  // namespace gamechip::checkers
