// The checkers chip on its board, with nothing yet at the far end of its USB cable.
#pragma once

#include <cstdint>
#include <memory>

#include "devices/ft245r.hpp"
#include "machines/checkers/display_source.hpp"
#include "machines/checkers/link/chip_board.hpp"
#include "machines/checkers/link/port.hpp"
#include "machines/settings.hpp"
#include "sim/board.hpp"

namespace gamechip::checkers {

inline constexpr std::int64_t kTrueClockHz = 27'000'000;
/// The slow clock of interactive play, as in CMakeLists.txt. It divides evenly into every tick.
inline constexpr std::int64_t kQuickClockHz = 48'000;

/// As state_e in checkers_pkg.sv.
enum class State : std::uint8_t {
  kReset,
  kNewGame,
  kPerson,
  kJudge,
  kComputer,
  kTakeBack,
  kTimeUp,
  kOver
};

/// As a Port, it is the host's end of the simulated FIFO.
class Chip final : public Port {
 public:
  explicit Chip(const Settings& settings);

  sim::Board& board() { return board_; }
  const sim::Board& board() const { return board_; }

  // What the guide and the driver need to know of its registers.
  int net(std::string_view name) const { return board_.chip().signal(name).value(); }
  State state() const { return static_cast<State>(net("state")); }
  Seat person() const { return net("person_is_white") != 0 ? kWhite : kBlack; }
  Cell selector() const { return {net("selector_x"), net("selector_y")}; }
  /// On the monitor, or in another net that holds a board.
  ChipBoard pieces(std::string_view board = "board") const;
  bool edited() const { return net("edited") != 0; }
  bool timed_out() const { return net("timed_out") != 0; }

  bool has_bytes() const { return fifo_->has_bytes_from_chip(); }
  Bytes read() override { return fifo_->take_from_chip(); }
  std::size_t write(std::span<const std::uint8_t> bytes) override {
    return fifo_->send_to_chip(bytes);
  }

 private:
  sim::Board board_;
  DisplaySource display_;
  devices::Ft245r* fifo_ = nullptr;
};

}  // namespace gamechip::checkers
