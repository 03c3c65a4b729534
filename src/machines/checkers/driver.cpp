#include "machines/checkers/driver.hpp"

#include <algorithm>
#include <vector>

#include "games/checkers/movegen.hpp"
#include "games/checkers/referee.hpp"
#include "machines/checkers/wiring.hpp"

namespace gamechip::checkers::driver {
namespace {

using namespace std::chrono_literals;

/// Two samples of the chip's debouncers, and a little more.
constexpr Duration kTimeToRegister = 7ms;
/// Two requests and their answers: the person's move, and the computer's.
constexpr Duration kTimeToAnswer = 30ms;
/// The controller's wait in its state RESET.
constexpr Duration kTimeToReset = 30ms;

/// Presses as quickly as the chip can follow. One button goes down as the last comes up, and two
/// at once move the selector along a diagonal.
class PressSequence {
 public:
  explicit PressSequence(const Chip& chip)
      : beat_(chip.board().bounce().length + kTimeToRegister),
        selector_(chip.selector()),
        person_(chip.person()) {
    if (chip.edited() && chip.state() == State::kPerson) press({"BACK"});
  }

  PressSequence& press(const std::vector<std::string>& buttons) {
    const bool again = std::ranges::find_first_of(buttons, held_) != buttons.end();
    let_go();
    if (again) script_.wait(beat_);
    for (const std::string& button : buttons) script_.add(sim::Script::Operate{button, true});
    script_.wait(beat_);
    held_ = buttons;
    return *this;
  }

  PressSequence& set(const std::string& control, bool on) {
    script_.add(sim::Script::Operate{control, on});
    return *this;
  }

  PressSequence& go_to(Cell cell) {
    while (selector_ != cell) {
      std::vector<std::string> arrows;
      step(selector_.x, cell.x, {"LEFT", "RIGHT"}, arrows);
      step(selector_.y, cell.y, {"UP", "DOWN"}, arrows);
      press(arrows);
    }
    return *this;
  }

  PressSequence& clear(Square square) { return go_to(cell_of(square, person_)).press({"BTN0"}); }
  PressSequence& put(Square square, Piece piece) {
    return go_to(cell_of(square, person_)).press({piece.king ? "BTN2" : "BTN1"});
  }

  PressSequence& rest(Duration length) {
    let_go();
    script_.wait(beat_ + length);
    return *this;
  }

  sim::Script finish(Duration wait = {}) { return rest(wait).script_; }

 private:
  /// One step of a coordinate towards its target, by the shorter way round the board.
  static void step(int& at, int target, const std::array<std::string, 2>& less_and_more,
                   std::vector<std::string>& arrows) {
    if (at == target) return;
    const bool more = (target - at + kRows) % kRows <= kRows / 2;
    arrows.push_back(less_and_more[more ? 1 : 0]);
    at = (at + (more ? 1 : kRows - 1)) % kRows;
  }

  void let_go() {
    for (const std::string& button : std::exchange(held_, {})) set(button, false);
  }

  sim::Script script_;
  Duration beat_;
  Cell selector_;
  Seat person_;
  std::vector<std::string> held_;
};

Cell cell_under(Stroke::Point point) {
  const Cell cell{point.x / kSquarePixels, point.y / kSquarePixels};
  if (cell.x >= kRows || cell.y >= kRows) throw IllegalMove("that is not on the board");
  return cell;
}

sim::Script carry(const Chip& chip, const Position& position, Square from, Square to) {
  MoveList ending_there;
  MoveList landing_there;
  for (const Move move : legal_moves(position)) {
    if (move.from() != from) continue;
    if (move.to() == to) ending_there.push_back(move);
    if (move.path()[1] == to) landing_there.push_back(move);
  }
  if (ending_there.empty()) {
    // The first jump is enough for a capture that can go on in only one way.
    if (landing_there.size() == 1) return make_move(chip, position, landing_there[0]);
    if ((position.of(position.mover) & bit(from)) != 0 && !position.at(to)) {
      return try_move(chip, position, from, to);
    }
  }
  return make_move(chip, position, move_along(position, std::array{from, to}));
}

struct Light {
  explicit Light(sim::Colour colour)
      : red(colour >> 16), green(colour >> 8 & 0xFF), blue(colour & 0xFF) {}

  bool is_red() const { return red >= 2 * std::max(green, blue); }
  bool is_green() const { return green >= 2 * std::max(red, blue); }
  bool is_gold() const { return std::min(red, green) >= 2 * blue; }

  unsigned red, green, blue;
};

Result result_in(const std::string& display, Seat person) {
  if (display.starts_with("You win")) return win_for(person);
  if (display.starts_with("You lose")) return win_for(other(person));
  return display == "Draw" ? Result::kDraw : Result::kUnfinished;
}

}  // namespace

sim::Script new_game(const Chip& chip, Seat person) {
  return PressSequence(chip)
      .set("WHITE", person == kWhite)
      .press({"RESET"})
      .finish(kTimeToReset + kTimeToAnswer);
}

sim::Script take_back(const Chip& chip) {
  return PressSequence(chip).press({"BACK"}).finish(kTimeToAnswer);
}

sim::Script make_move(const Chip& chip, const Position& position, Move move) {
  PressSequence presses(chip);
  presses.clear(move.from());
  const std::vector<Square> path = move.path();
  for (std::size_t i = 1; i < path.size() && move.is_capture(); ++i) {
    presses.clear(square_of_index((bit_index(path[i - 1]) + bit_index(path[i])) / 2));
  }
  presses.put(move.to(), position.after(move).at(move.to()).value());
  return presses.press({"ENTER"}).finish(kTimeToAnswer);
}

sim::Script try_move(const Chip& chip, const Position& position, Square from, Square to) {
  PressSequence presses(chip);
  presses.clear(from).put(to, position.at(from).value()).press({"ENTER"}).rest(kTimeToAnswer);
  // Back on the piece, the selector is ready for a better move.
  return presses.go_to(cell_of(from, chip.person())).finish();
}

sim::Script edit(const Chip& chip, const Position& position, const Position& edited) {
  PressSequence presses(chip);
  for (Square square = 1; square <= kSquares; ++square) {
    const std::optional<Piece> piece = edited.at(square);
    if (piece == position.at(square)) continue;
    piece ? presses.put(square, *piece) : presses.clear(square);
  }
  return presses.finish();
}

sim::Script follow(const Chip& chip, const Position& position, const Stroke& stroke,
                   std::optional<Square>& picked) {
  const Cell start = cell_under(stroke.from);
  const Cell end = cell_under(stroke.to);
  const auto from = square_in(start == end ? chip.selector() : start, chip.person());
  const auto to = square_in(end, chip.person());
  if (start == end) {
    const bool holding = from && from == picked && (position.of(position.mover) & bit(*from)) != 0;
    if (!holding || !to || position.at(*to)) {
      picked = to;
      return PressSequence(chip).go_to(end).finish();
    }
  }
  picked = from;  // It stays selected if the move is refused.
  if (!from || !to) throw IllegalMove("the pieces stand only on the dark squares");
  return carry(chip, position, *from, *to);
}

ChipBoard read_pieces(const sim::Picture& picture) {
  constexpr int kMiddle = kSquarePixels / 2;
  constexpr int kBelowCrown = kMiddle + 20;
  using enum ChipPiece;
  ChipBoard board{};
  for (Square square = 1; square <= kSquares; ++square) {
    const int x = kSquarePixels * column_of(square) + kMiddle;
    const int top = kSquarePixels * row_of(square);
    const Light face(picture.at(x, top + kBelowCrown));
    const bool crowned = Light(picture.at(x, top + kMiddle)).is_gold();
    if (face.is_red()) board[square - 1] = crowned ? kPersonKing : kPersonMan;
    if (face.is_green()) board[square - 1] = crowned ? kComputerKing : kComputerMan;
  }
  return board;
}

Observation observe(sim::Board& board) {
  board.run_for(50ms);  // For the display to be rewritten, and the LEDs to look steady.
  const auto picture = board.picture();
  if (const auto complaints = board.take_complaints(); !complaints.empty()) {
    throw Failure("{}", complaints.front());
  }
  if (!picture) throw Failure("the monitor has no signal");
  const Seat person = board.read("WHITE") == "on" ? kWhite : kBlack;
  const Seat mover = board.read("YOU") == "on" ? person : other(person);
  return {from_chip(read_pieces(*picture), person, mover),
          result_in(board.read("DISPLAY"), person)};
}

}  // namespace gamechip::checkers::driver
