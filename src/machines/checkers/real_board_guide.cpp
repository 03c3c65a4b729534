#include "machines/checkers/real_board_guide.hpp"

#include "machines/checkers/guide_writer.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

std::string list_squares(Bitboard squares) {
  std::vector<std::string> numbers;
  for (; squares != 0; squares &= squares - 1)
    numbers.push_back(std::to_string(first_square(squares)));
  return join_words(numbers, "and");
}

/// The squares on which the board differs from the game.
Bitboard differences(const Arrangement& seen, const Host& host) {
  const Arrangement due = arrangement_of(host.game().position(), host.person());
  Bitboard squares = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (seen[cell] != due[cell]) squares |= bit(square_of_cell(cell, host.person()));
  }
  return squares;
}

void advise_catching_up(Guide& guide, const RealBoard& board, const Host& host) {
  const Game& game = host.game();
  const Bitboard wrong = board.status().seen ? differences(*board.status().seen, host) : 0;
  const Move last = game.moves().empty() ? Move() : game.moves().back();
  const Bitboard touched = last.from_bit() | last.to_bit() | last.captured();
  if (game.moves().empty() || (wrong & ~touched) != 0) {
    guide.prompt = "Set the pieces as the monitor shows them.";
    if (wrong != 0) guide.prompt += fmt::format(" They differ on {}.", list_squares(wrong));
    return;
  }

  const std::string removal = last.is_capture() ? fmt::format("remove your piece{} from {}",
                                                              count(last.captured()) > 1 ? "s" : "",
                                                              list_squares(last.captured()))
                                                : "";
  if (!board.is_projected()) {
    guide.prompt = fmt::format("Make the computer's move on the board: {}{}{}.", to_string(last),
                               removal.empty() ? "" : ", and ", removal);
    guide.marks.push_back(mark_of(Guide::Mark::Kind::kHint, last, host.person()));
  } else if (!removal.empty()) {
    guide.prompt = fmt::format("The computer played {}: {}.", to_string(last), removal);
  }
}

}  // namespace

void advise_on_real_board(Guide& guide, const RealBoard& board, const Host& host) {
  using enum MoveWatcher::Status::Kind;
  const MoveWatcher::Status& status = board.status();
  guide.prompt = "Your move: make it on the board that the camera sees.";
  if (!board.blindness().empty()) {
    guide.prompt = fmt::format("The board cannot be seen: {}.", board.blindness());
  } else if (status.kind == kLearning) {
    guide.prompt =
        "Set the pieces as the monitor shows them, so that their colours can be learned.";
    if (!status.reason.empty()) guide.warning = fmt::format("So far, {}.", status.reason);
  } else if (status.kind == kBehind) {
    advise_catching_up(guide, board, host);
  } else if (status.kind == kUnclear) {
    guide.warning = fmt::format("Waiting: {}.", status.reason);
  } else if (status.kind == kIllegal) {
    guide.warning = fmt::format("Refused: {}.", status.reason);
  }

  guide.groups.back().actions.push_back(
      board.is_drawn()
          ? Guide::Action{std::string(kArrange), "Set the pieces", "on the table",
                          Guide::Role::kOther}
          : Guide::Action{std::string(kLearn), "Learn colours", "again", Guide::Role::kOther});
}

}  // namespace gamechip::checkers
