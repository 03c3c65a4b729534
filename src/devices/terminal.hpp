// A terminal program on a computer at the other end of a serial port.
#pragma once

#include <optional>

#include "devices/serial/text_screen.hpp"
#include "devices/serial/uart.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `tx`, on which the chip sends, and `rx`, on which it receives. Either may be left out.
///
/// It keeps to the part's `baud`. Without one, it finds the rate from what the chip sends, and
/// types at the part's `likely_baud` until then. It shows only what the chip sends, and reads as
/// that text.
class Terminal final : public sim::Device {
 public:
  Terminal(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

  bool takes_keys() const override { return static_cast<bool>(rx_); }
  void key(std::string_view name, bool down, Duration now) override;
  void type(std::string_view text, Duration now) override;
  bool is_typing() const override { return transmitter_.waiting() > 0; }
  void check_key(std::string_view name) const override;
  void set_baud(int baud) override { receiver_.set_baud(baud); }

 private:
  sim::Board& board_;
  sim::Part part_;
  sim::Signal tx_, rx_;
  UartTransmitter transmitter_;
  UartReceiver receiver_;
  TextScreen screen_;
  mutable std::optional<std::string> text_;  // That of the screen, until it changes.
};

}  // namespace gamechip::devices
