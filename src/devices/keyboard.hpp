// A PS/2 keyboard with the US layout and scan code set 2.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "devices/ps2/ps2_port.hpp"
#include "devices/ps2/scan_codes.hpp"
#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: the two-way `clock` and `data`. A chip that only listens needs just `clock_in` and
/// `data_in`. The key that was pressed last repeats while it is held.
///
/// The levels are the lamps of Scroll Lock, Num Lock and Caps Lock. It reads as the keys that are
/// down and then the lamps that are lit, such as "ShiftLeft KeyA [Caps Lock]".
class Keyboard final : public sim::Device {
 public:
  Keyboard(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

  bool takes_keys() const override { return true; }
  void key(std::string_view name, bool down, Duration now) override;
  void type(std::string_view text, Duration now) override;
  bool is_typing() const override { return !typed_.empty(); }
  void check_key(std::string_view name) const override { key_named(name); }
  void check_text(std::string_view text) const override;

 private:
  struct Line {
    Line(sim::Board& board, const sim::Part& part, const std::string& name);
    bool is_released_by_chip() const { return !drive.high() || out.high(); }

    sim::Signal in, out, drive;
  };

  /// What the host's commands set.
  struct Settings {
    bool is_scanning = true;
    std::uint8_t typematic = 0x2B;  ///< 500 ms, and then 10.9 repeats a second.
  };

  struct KeyEvent {
    Duration time{};
    const KeyboardKey* key = nullptr;
    bool down = false;
  };

  void move(const KeyboardKey& key, bool down, Duration now);
  void send_code(const std::vector<std::uint8_t>& code);
  void obey(Ps2Port::Received received, Duration now);
  void take_command(std::uint8_t command, Duration now);
  void take_argument(std::uint8_t command, std::uint8_t argument);
  void reply(std::initializer_list<std::uint8_t> bytes) { port_.send(bytes); }

  sim::Board& board_;
  sim::Part part_;
  Line clock_, data_;
  Ps2Port port_;
  Settings settings_;
  std::uint8_t lamps_ = 0;
  std::optional<std::uint8_t> open_command_;  // It waits for its argument.
  std::vector<const KeyboardKey*> held_;      // In the order in which they were pressed.
  std::deque<KeyEvent> typed_;
  Duration next_repeat_ = sim::kNever;
  Duration self_test_end_ = sim::kNever;
};

}  // namespace gamechip::devices
