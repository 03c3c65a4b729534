#include "machines/checkers/guide_writer.hpp"

#include <algorithm>
#include <utility>

#include "games/checkers/endgame/tables.hpp"
#include "games/checkers/engine/players.hpp"
#include "games/checkers/movegen.hpp"
#include "machines/checkers/wiring.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

std::string describe_move(const Position& before, Move move) {
  std::vector<std::string> effects;
  if (move.is_capture()) effects.push_back(fmt::format("takes {}", count(move.captured())));
  const bool was_king = (before.kings & move.from_bit()) != 0;
  if (!was_king && (before.after(move).kings & move.to_bit()) != 0) effects.emplace_back("crowns");
  return effects.empty() ? "" : join_words(effects, "and");
}

std::vector<std::string> log_of(const Host& host) {
  const Game& game = host.game();
  std::vector<std::string> log;
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const Position& before = game.positions()[ply];
    const std::string effect = describe_move(before, game.moves()[ply]);
    log.push_back(
        fmt::format("{} played {}{}{}.", before.mover == host.person() ? "You" : "The computer",
                    to_string(game.moves()[ply]), effect.empty() ? "" : ", which ", effect));
  }
  return log;
}

std::vector<Guide::Label> square_numbers(Seat person) {
  std::vector<Guide::Label> labels;
  for (Square square = 1; square <= kSquares; ++square) {
    const Cell cell = cell_of(square, person);
    labels.push_back({{kSquarePixels * cell.x, kSquarePixels * cell.y}, std::to_string(square)});
  }
  return labels;
}

Guide::Fact fact_of(const Host& host, Seat side, std::string_view who) {
  const Position& position = host.game().position();
  const Result result = host.result();
  std::string pieces = count_of(count(position.of(side)), "piece");
  if (position.kings_of(side) != 0)
    pieces += ", " + count_of(count(position.kings_of(side)), "king");
  return {fmt::format("{}, as {}", who, colour_of(side)), pieces,
          result == Result::kUnfinished ? position.mover == side : result == win_for(side)};
}

void advise_move(Guide& guide, const Chip& chip, const Game& game) {
  const MoveList legal = legal_moves(game.position());
  std::vector<Move> moves(legal.begin(), legal.end());
  std::ranges::sort(moves, {}, &Move::path);
  if (chip.edited()) {
    guide.prompt = "Press ENTER once the board shows your whole move, or BACK to start it again.";
    guide.controls = {"ENTER", "BACK"};
  } else {
    guide.prompt = fmt::format("{}: drag a red piece, or click it and then a square.",
                               moves[0].is_capture() ? "You must capture" : "Your move");
  }
  guide.entry = to_string(moves[0]);
  guide.can_hint = true;

  Guide::ActionGroup group{"Your moves", moves[0].is_capture() ? 2 : 4};
  for (const Move move : moves) {
    group.actions.push_back(
        {to_string(move), to_string(move), describe_move(game.position(), move)});
  }
  guide.groups.push_back(std::move(group));
}

std::string describe_progress(const Game& game, const Game& solution) {
  const auto [played, due] = std::ranges::mismatch(game.positions(), solution.positions());
  if (due == solution.positions().end()) return "completed";
  return played == game.positions().end() ? "followed so far" : "not followed";
}

std::string announce_end(const Host& host) {
  std::string_view verdict = host.result() == win_for(host.person()) ? "You won. " : "You lost. ";
  if (host.result() == Result::kDraw) verdict = "";
  return fmt::format("{}{} RESET starts a new game.", verdict, host.ending());
}

Guide::ActionGroup game_actions(const Chip& chip, const Host& host) {
  Guide::ActionGroup group{"The game", 3};
  if (can_take_back(chip, host)) {
    group.actions.push_back({std::string(kTakeBack), "Take back", "BACK", Guide::Role::kOther});
  }
  if (chip.state() == State::kPerson && host.solution_move()) {
    group.actions.push_back(
        {std::string(kFollowSolution), "Next move", "of the solution", Guide::Role::kOther});
  }
  group.actions.push_back({std::string(kNewGame), "New game", "RESET", Guide::Role::kRestart});
  group.actions.push_back({std::string(kChangeSides),
                           fmt::format("Play {}", colour_of(other(chip.person()))), "WHITE, RESET",
                           Guide::Role::kRestart});
  return group;
}

std::string describe_score(Score score) {
  if (is_decisive(score)) {
    return fmt::format("you {} in {}", score > 0 ? "win" : "lose",
                       count_of((plies_to_end(score) + 1) / 2, "move"));
  }
  if (is_proven(score)) {
    return fmt::format("you {}, by the endgame tables", score > 0 ? "win" : "lose");
  }
  if (std::abs(score) < kMan / 4) return "the game is about level";
  return fmt::format("you are {} by about {:.1f} men", score > 0 ? "ahead" : "behind",
                     std::abs(score) / static_cast<double>(kMan));
}

}  // namespace

Guide::Mark mark_of(Guide::Mark::Kind kind, Move move, Seat person) {
  constexpr int kMiddle = kSquarePixels / 2;
  Guide::Mark mark{.kind = kind, .square_size = kSquarePixels};
  for (const Square square : move.path()) {
    const Cell cell = cell_of(square, person);
    mark.path.push_back({kSquarePixels * cell.x + kMiddle, kSquarePixels * cell.y + kMiddle});
  }
  return mark;
}

Guide guide_for(const Chip& chip, const Host& host) {
  Guide guide{.facts = {fact_of(host, host.person(), "You (red)"),
                        fact_of(host, other(host.person()), "Computer (green)")},
              .log = log_of(host),
              .labels = square_numbers(chip.person())};
  if (!host.refusal().empty()) guide.warning = fmt::format("Refused: {}.", host.refusal());
  if (const auto& solution = host.solution()) {
    guide.facts.push_back({"Solution", describe_progress(host.game(), *solution)});
  }
  if (const std::vector<Move>& moves = host.game().moves(); !moves.empty()) {
    guide.marks = {mark_of(Guide::Mark::Kind::kLastMove, moves.back(), chip.person())};
  }

  if (chip.state() == State::kPerson) {
    advise_move(guide, chip, host.game());
  } else if (chip.state() == State::kOver) {
    guide.prompt = announce_end(host);
    guide.controls = {"RESET"};
  } else if (chip.state() == State::kComputer) {
    guide.prompt = fmt::format("The computer ({}) is thinking.", host.player_name());
  } else if (chip.state() == State::kReset) {
    guide.prompt = "A new game begins once RESET is let go.";
  } else {
    guide.prompt =
        chip.net("solo") != 0 ? "The chip is asking its referee." : "The chip is asking the host.";
  }
  guide.groups.push_back(game_actions(chip, host));
  guide.reset = "RESET";
  return guide;
}

bool can_take_back(const Chip& chip, const Host& host) {
  const bool listening =
      chip.state() == State::kPerson || (chip.state() == State::kOver && !chip.timed_out());
  return listening && host.can_take_back();
}

gamechip::Table::Hint hint_for(const Game& game, std::stop_token stop) {
  constexpr std::size_t kRepliesShown = 3;
  Limits limits = limits_of_level(kTopLevel);
  limits.stop = std::move(stop);
  const SearchResult found = Engine({.tables = endgame::open_tables("")}).think(game, limits);

  std::string hint =
      fmt::format("Play {}: {}.", to_string(found.line[0]), describe_score(found.score));
  for (std::size_t ply = 1; ply < found.line.size() && ply <= kRepliesShown; ++ply) {
    hint += (ply == 1 ? " Likely next: " : " ") + to_string(found.line[ply]);
  }
  return {hint, {mark_of(Guide::Mark::Kind::kHint, found.line[0], game.to_move())}};
}

}  // namespace gamechip::checkers
