#include "machines/checkers/chip.hpp"

#include <fmt/format.h>

#include "circuits/checkers_core.hpp"
#include "circuits/checkers_core_true_clock.hpp"
#include "circuits/checkers_display.hpp"
#include "devices/camera.hpp"
#include "devices/catalog.hpp"
#include "machines/checkers/wiring.hpp"

namespace gamechip::checkers {

Chip::Chip(const Settings& settings)
    : board_(
          settings.circuit("checkers_core", settings.true_clock ? circuits::checkers_core_true_clock
                                                                : circuits::checkers_core),
          settings.true_clock ? kTrueClockHz : kQuickClockHz),
      display_(board_.chip(), settings.circuit("checkers_display", circuits::checkers_display)) {
  board_.set_samples(display_);
  const bool has_camera = settings.get("camera") == "on";
  devices::mount_all(board_, board_wiring(has_camera));
  if (has_camera) {
    board_.mount({.kind = "camera", .name = "CAMERA", .caption = "OV7670"},
                 std::make_unique<devices::Camera>());
  }
  fifo_ = &dynamic_cast<devices::Ft245r&>(*board_.locate("USB").mounted->device);
}

ChipBoard Chip::pieces(std::string_view board) const {
  ChipBoard pieces{};
  for (std::size_t square = 0; square < pieces.size(); ++square) {
    pieces[square] =
        static_cast<ChipPiece>(net(fmt::format("{}[{}:{}]", board, 3 * square + 2, 3 * square)));
  }
  return pieces;
}

}  // namespace gamechip::checkers
