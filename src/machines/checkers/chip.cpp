#include "machines/checkers/chip.hpp"

#include <fmt/format.h>

#include "circuits/checkers_core.hpp"
#include "circuits/checkers_core_true_clock.hpp"
#include "devices/catalog.hpp"
#include "machines/checkers/wiring.hpp"

namespace gamechip::checkers {

Chip::Chip(bool true_clock)
    : board_(true_clock ? circuits::checkers_core_true_clock() : circuits::checkers_core(),
             true_clock ? kTrueClockHz : kQuickClockHz) {
  board_.set_samples(display_);
  devices::mount_all(board_, board_wiring());
  fifo_ = &dynamic_cast<devices::Ft245r&>(*board_.locate("USB").mounted->device);
}

ChipBoard Chip::pieces() const {
  ChipBoard pieces{};
  for (std::size_t square = 0; square < pieces.size(); ++square) {
    pieces[square] =
        static_cast<ChipPiece>(net(fmt::format("board[{}:{}]", 3 * square + 2, 3 * square)));
  }
  return pieces;
}

}  // namespace gamechip::checkers
