// A game on a drawn table in a room of random light, as a camera sees it. bench/ uses it too.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/checkers/movegen.hpp"
#include "machines/checkers/camera/drawn_table.hpp"
#include "machines/checkers/camera/move_watcher.hpp"
#include "support/random.hpp"

namespace gamechip::checkers {

/// A table, its light and a hand, all drawn from a seed.
class Room {
 public:
  static constexpr int kWidth = 320;
  static constexpr int kHeight = 240;

  explicit Room(std::uint64_t seed) : random_(seed), corners(place_camera()), table(corners) {
    const double height = between(0.7, 1.1) * std::tan(tilt_);
    table.lean = {height * std::sin(turn_), -height * std::cos(turn_)};
    table.radius = between(0.36, 0.42);
    choose_colours();
    slope_ = {between(-0.04, 0.04), between(-0.04, 0.04)};
    glare_ = {{between(0, 8), between(0, 8)}, between(0.5, 1.5), between(0, 90)};
    noise_ = between(1, 6);
    change_light();
  }

  double between(double least, double most) { return least + (most - least) * random_.fraction(); }

  /// The light grows or fades, changes its tint, and casts its shadow elsewhere.
  void change_light() {
    const double gain = between(0.6, 1.1);
    light_ = {gain * between(0.9, 1.1), gain, gain * between(0.9, 1.1)};
    const double angle = between(0, 2 * std::numbers::pi);
    shadow_ = {
        {std::cos(angle), std::sin(angle)}, between(-2, 4), between(0.1, 2), between(0, 0.45)};
  }

  /// Where a hand puts a piece down on a square: up to 0.18 of a square off centre.
  Point place_on(Square square) {
    const Cell cell = cell_of(square, kBlack);
    const double distance = between(0, 0.18);
    const double angle = between(0, 2 * std::numbers::pi);
    return {cell.x + 0.5 + distance * std::cos(angle), cell.y + 0.5 + distance * std::sin(angle)};
  }

  sim::Colour pixel(int x, int y) {
    const Point middle{x + 0.5, y + 0.5};
    const Point at = table.perspective.on_board(middle);
    const bool is_skin = hand && distance_to_arm(at) < 0;
    Rgb colour = is_skin ? skin_ : table.colour_at(middle);

    const double beyond = (at.x - 4) * shadow_.way.x + (at.y - 4) * shadow_.way.y - shadow_.start;
    double gain = (1 + slope_.x * (at.x - 4) + slope_.y * (at.y - 4)) *
                  (1 - shadow_.depth * std::clamp(beyond / shadow_.softness, 0.0, 1.0));
    if (hand && !is_skin && distance_to_arm({at.x - 0.5, at.y - 0.4}) < 0) gain *= 0.7;
    const double reach = std::hypot(at.x - glare_.at.x, at.y - glare_.at.y) / glare_.radius;
    const double glare = is_skin ? 0 : glare_.levels * std::exp(-reach * reach);
    for (std::size_t i = 0; i < colour.size(); ++i) {
      colour[i] = (colour[i] * gain + glare) * light_[i] +
                  noise_ * 2.45 * (random_.fraction() - random_.fraction());
    }
    return to_colour(colour);
  }

  sim::Picture picture() {
    sim::Picture all(kWidth, kHeight);
    for (int at = 0; at < kWidth * kHeight; ++at) all.pixels[at] = pixel(at % kWidth, at / kWidth);
    return all;
  }

 private:
  /// A pinhole camera on any side of the board, up to 40 degrees from straight above it.
  Corners place_camera() {
    tilt_ = between(0, 40) * std::numbers::pi / 180;
    turn_ = random_.below(4) * std::numbers::pi / 2 + between(-0.35, 0.35);
    const double distance = between(14, 24);
    Corners seen{{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}};
    double reach = 0;
    for (Point& corner : seen) {
      const double across = corner.x * std::cos(turn_) + corner.y * std::sin(turn_);
      const double toward = corner.y * std::cos(turn_) - corner.x * std::sin(turn_);
      const double depth = distance - toward * std::sin(tilt_);
      corner = {across / depth, toward * std::cos(tilt_) / depth};
      reach = std::max({reach, 2 * std::abs(corner.x) / kWidth, 2 * std::abs(corner.y) / kHeight});
    }
    const double zoom = between(0.8, 0.97) / reach;
    for (Point& corner : seen)
      corner = {kWidth / 2.0 + zoom * corner.x, kHeight / 2.0 + zoom * corner.y};
    return seen;
  }

  /// One of the usual sets, with each level moved by up to 15.
  void choose_colours() {
    const std::array<std::array<Rgb, 4>, 7> sets{{
        {{{225, 195, 145}, {110, 70, 40}, {35, 30, 28}, {235, 220, 185}}},   // Wood.
        {{{230, 220, 180}, {40, 110, 70}, {190, 35, 35}, {235, 235, 230}}},  // Green and buff.
        {{{190, 40, 35}, {70, 70, 72}, {22, 22, 22}, {205, 45, 40}}},        // Red and black.
        {{{235, 235, 230}, {35, 35, 38}, {200, 40, 35}, {240, 235, 220}}},
        {{{215, 220, 235}, {50, 80, 150}, {30, 30, 30}, {230, 200, 60}}},
        {{{220, 180, 90}, {55, 45, 75}, {180, 40, 70}, {80, 140, 50}}},
        {{{210, 210, 205}, {120, 120, 120}, {30, 30, 30}, {240, 240, 240}}},  // Grey.
    }};
    std::array<Rgb, 4> set = sets[random_.below(sets.size())];
    for (Rgb& colour : set) {
      for (double& level : colour) level += between(-15, 15);
    }
    if (random_.below(2) == 0) std::swap(set[2], set[3]);
    table.colours = {
        {between(40, 200), between(40, 160), between(30, 140)}, set[0], set[1], set[2], set[3]};
    const double fairness = between(0.35, 1);
    skin_ = {235 * fairness, 180 * fairness, 150 * fairness};
  }

  /// The arm comes from beyond an edge of the board, and narrows toward the fingers.
  double distance_to_arm(Point at) const {
    const Point along{hand->shoulder.x - hand->fingers.x, hand->shoulder.y - hand->fingers.y};
    const Point offset{at.x - hand->fingers.x, at.y - hand->fingers.y};
    const double length = std::hypot(along.x, along.y);
    const double way = std::clamp((offset.x * along.x + offset.y * along.y) / length, 0.0, length);
    return std::hypot(offset.x - along.x * way / length, offset.y - along.y * way / length) -
           std::min(0.45 + 0.35 * way, 1.0);
  }

  struct Glare {
    Point at;
    double radius = 1;
    double levels = 0;
  };
  struct Shadow {
    Point way;
    double start = 0;
    double softness = 1;
    double depth = 0;
  };

  Random random_;
  double tilt_ = 0;
  double turn_ = 0;
  Point slope_;
  Glare glare_;
  Shadow shadow_;
  Rgb light_{};
  Rgb skin_{};
  double noise_ = 0;

 public:
  struct Hand {
    Point shoulder;
    Point fingers;
  };

  Corners corners;
  DrawnTable table;
  std::optional<Hand> hand;
};

struct GameSeen {
  int moves = 0;
  int prompt = 0;  ///< Read rightly within half a second of the hand leaving.
  int late = 0;    ///< Read rightly after that.
  int wrong = 0;
  Duration slowest_prompt{};
  bool was_learned = false;

  void operator+=(const GameSeen& other) {
    moves += other.moves;
    prompt += other.prompt;
    late += other.late;
    wrong += other.wrong;
    slowest_prompt = std::max(slowest_prompt, other.slowest_prompt);
  }
};

/// Two people play random moves with real pieces, and a watcher sees ten pictures a second. The
/// corners are marked up to a pixel and a half amiss. A hand may first hold its piece over another
/// square for up to 0.8 s, and may leave before it comes back for what it has captured. The light
/// changes before one move in ten. A move that is not read is entered for the watcher.
class RenderedGame {
 public:
  explicit RenderedGame(std::uint64_t seed)
      : room_(seed), random_(seed, 1), list_(marked(), Room::kWidth, Room::kHeight) {
    for (Square square = 1; square <= kSquares; ++square) {
      if (const auto piece = game_.position().at(square))
        room_.table.discs.push_back({room_.place_on(square), piece->side == kBlack});
    }
  }

  GameSeen play() {
    watch(10);
    seen_.was_learned = watcher_.status().kind == MoveWatcher::Status::Kind::kReady;
    while (game_.result() == Result::kUnfinished) {
      if (random_.below(10) == 0) {
        room_.change_light();
        watch(15);
      }
      const MoveList moves = legal_moves(game_.position());
      due_ = moves[random_.below(moves.size())];
      ++seen_.moves;
      make(due_, moves[random_.below(moves.size())]);
      await_reading();
      game_.play(due_);
      watch(3);
    }
    return seen_;
  }

 private:
  static constexpr Duration kPeriod = std::chrono::milliseconds(100);

  Perspective marked() {
    Corners corners = room_.corners;
    for (Point& corner : corners)
      corner = {corner.x + room_.between(-1.5, 1.5), corner.y + room_.between(-1.5, 1.5)};
    return Perspective(corners);
  }

  std::vector<DrawnTable::Disc>::iterator disc_on(Square square) {
    const Cell cell = cell_of(square, kBlack);
    return std::ranges::find_if(room_.table.discs, [&](const DrawnTable::Disc& disc) {
      return Cell{static_cast<int>(disc.at.x), static_cast<int>(disc.at.y)} == cell;
    });
  }

  void make(Move move, Move considered) {
    const Point shoulder{room_.between(0, 8), game_.to_move() == kBlack ? 14.0 : -6.0};
    const auto reach = [&](Point to, int pictures) {
      room_.hand = {shoulder, to};
      watch(pictures);
    };
    const auto carry = [&](Square from, Square to, int pictures) {
      const auto disc = disc_on(from);
      reach(disc->at, 1);
      disc->at = room_.place_on(to);
      reach(disc->at, pictures);
    };
    is_read_ = false;
    is_made_ = false;
    if (random_.below(5) == 0 && !considered.is_capture()) {
      carry(considered.from(), considered.to(), 1 + random_.below(8));
      carry(considered.to(), considered.from(), 1);
    }
    carry(move.from(), move.to(), 2);
    if ((game_.position().after(move).kings & move.to_bit()) != 0)
      disc_on(move.to())->height = 0.28;
    for (Bitboard set = move.captured(); set != 0; set &= set - 1) {
      room_.hand.reset();
      watch(random_.below(2) * random_.below(8));
      reach(disc_on(first_square(set))->at, 2);
      room_.table.discs.erase(disc_on(first_square(set)));
    }
    room_.hand.reset();
    is_made_ = true;
  }

  /// The hand leaves just after a picture, which is the worst case.
  void await_reading() {
    Duration waited{};
    for (; !is_read_ && waited < 30 * kPeriod; waited += kPeriod) watch(1);
    if (is_read_ && waited <= 5 * kPeriod) {
      ++seen_.prompt;
      seen_.slowest_prompt = std::max(seen_.slowest_prompt, waited);
    } else if (is_read_) {
      ++seen_.late;
    }
    is_read_ = is_made_ = false;
  }

  void watch(int pictures) {
    for (; pictures > 0 && !is_read_; --pictures) {
      now_ += kPeriod;
      const CameraSums sums = list_.measure([this](int x, int y) { return room_.pixel(x, y); });
      const std::optional<Move> move = watcher_.look(list_.patches(sums), game_, now_);
      if (!move) continue;
      const Position& position = game_.position();
      const bool is_due = (is_made_ || room_.hand) && position.after(*move) == position.after(due_);
      is_due ? void(is_read_ = true) : void(++seen_.wrong);
    }
  }

  Room room_;
  Random random_;
  SampleList list_;
  MoveWatcher watcher_{Seating{}};
  Game game_;
  Move due_;
  bool is_made_ = false;
  bool is_read_ = false;
  Duration now_{};
  GameSeen seen_;
};

}  // namespace gamechip::checkers
