// The board of real pieces that the camera watches, or the drawn table in its place.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "devices/camera.hpp"
#include "machines/checkers/camera/camera_block.hpp"
#include "machines/checkers/camera/drawn_table.hpp"
#include "machines/checkers/camera/move_watcher.hpp"
#include "machines/checkers/chip.hpp"
#include "machines/checkers/link/host.hpp"

namespace gamechip::checkers {

/// The ids of its actions, besides "corners X,Y,X,Y,X,Y,X,Y" and "drag X,Y X,Y".
inline constexpr std::string_view kUseDrawnTable = "drawn-table";
inline constexpr std::string_view kArrange = "arrange";
inline constexpr std::string_view kLearn = "learn";

/// Ten times a second it has the chip's block measure the camera's picture, and looks for the
/// person's move. The camera shows the drawn table until somebody shows it another picture.
class RealBoard final : public sim::Component {
 public:
  RealBoard(Chip& chip, const Host& host, std::unique_ptr<sim::Circuit> block);

  Duration update(Duration now) override;

  /// Carries out one of its actions, or returns false for any other. Throws InputError.
  bool act(std::string_view action);
  /// Learns the colours anew, from the game's position. The drawn table is set out for that.
  void start_again();
  /// The move that the person has made since the last call.
  std::optional<Move> take_move() { return std::exchange(move_, std::nullopt); }

  const sim::Circuit& block() const { return block_.circuit(); }
  bool is_drawn() const { return !is_live_; }
  bool is_projected() const { return watcher_.seating().is_projected; }
  /// Why there is nothing to look at; empty if there is.
  const std::string& blindness() const { return blindness_; }
  const MoveWatcher::Status& status() const { return watcher_.status(); }

 private:
  Seating seating() const;
  void draw();
  void measure();
  void watch(Duration now);

  Chip& chip_;
  const Host& host_;
  devices::Camera& camera_;
  CameraBlock block_;
  DrawnTable table_;
  MoveWatcher watcher_;
  std::size_t game_number_ = 0;

  bool is_live_ = false;
  bool must_draw_ = true;
  std::uint64_t drawn_serial_ = 0;
  std::uint64_t measured_serial_ = 0;
  std::optional<Perspective> marked_;
  std::optional<Patches> patches_;
  std::string blindness_;

  Duration next_look_{};
  Duration last_picture_{};
  std::optional<Move> move_;
};

}  // namespace gamechip::checkers
