#include "games/nim/game.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "games/setup_fields.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::nim {
namespace {

std::uint64_t parse_size(std::string_view text, std::size_t index) {
  if (const auto size = parse_unsigned(trim(text))) return *size;
  throw InputError("stack {} must be a whole number from 0 to {}, not {}", index + 1,
                   std::numeric_limits<std::uint64_t>::max(), quote(text));
}

Stacks stacks_from_json(const Json& json) {
  if (json.is_string()) return parse_stacks(json.get<std::string>());
  if (!json.is_array() || json.empty()) {
    throw InputError("\"stacks\" must be a list of one or more sizes, such as [3,5,7]");
  }
  Stacks stacks;
  for (const Json& size : json) {
    stacks.push_back(
        parse_size(size.is_string() ? size.get<std::string>() : to_line(size), stacks.size()));
  }
  return stacks;
}

}  // namespace

std::string describe(Move move) {
  return fmt::format("{} from stack {}", move.pieces, move.stack + 1);
}

Stacks parse_stacks(std::string_view text) {
  Stacks stacks;
  for (const std::string_view size : split(text, ',')) {
    stacks.push_back(parse_size(size, stacks.size()));
  }
  return stacks;
}

Game::Game(Position start)
    : start_(start.stacks),
      now_(std::move(start)),
      stocked_(start_.size() - std::ranges::count(start_, 0)) {}

Game Game::from_setup(const Json& setup) {
  Position start = Game().view();
  if (setup.is_null()) return Game(start);
  if (!setup.is_object()) throw InputError(R"(it must be an object with "stacks" and "misere")");

  allow_setup_fields(setup, {"stacks", "misere"});
  if (const Json* stacks = find_field(setup, "stacks")) start.stacks = stacks_from_json(*stacks);
  start.misere = find_field(setup, "misere") != nullptr && bool_field(setup, "misere");
  return Game(std::move(start));
}

Game Game::deal(Random& random) {
  Position start = Game().view();
  for (std::uint64_t& stack : start.stacks) stack = 1 + random.below(stack);
  return Game(std::move(start));
}

Result Game::result() const {
  if (stocked_ > 0) return Result::kUnfinished;
  return win_for(now_.misere ? to_move_ : other(to_move_));
}

void Game::play(Move move) {
  if (stocked_ == 0) throw IllegalMove("the game is over: no piece is left");
  if (move.stack >= now_.stacks.size()) {
    throw IllegalMove("there is no stack {}: the game has {}", move.stack + 1,
                      count_of(now_.stacks.size(), "stack"));
  }
  if (move.pieces == 0) throw IllegalMove("a turn takes at least one piece");
  std::uint64_t& stack = now_.stacks[move.stack];
  if (stack == 0) throw IllegalMove("stack {} is empty", move.stack + 1);
  if (move.pieces > stack) {
    throw IllegalMove("stack {} has only {}", move.stack + 1, count_of(stack, "piece"));
  }

  stack -= move.pieces;
  if (stack == 0) --stocked_;
  to_move_ = other(to_move_);
}

Move Game::parse(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '-');
  const auto stack = parse_unsigned(parts.front());
  const auto pieces = parse_unsigned(parts.back());
  if (parts.size() != 2 || !stack || !pieces) {
    throw IllegalMove("a move is a stack and a number of pieces: \"2-3\" takes 3 from stack 2");
  }
  if (*stack == 0) throw IllegalMove("the stacks are counted from 1");
  return {*stack - 1, *pieces};
}

std::string Game::notation(Move move) { return fmt::format("{}-{}", move.stack + 1, move.pieces); }

Json Game::setup() const { return {{"stacks", start_}, {"misere", now_.misere}}; }

Json Game::state() const { return {{"stacks", now_.stacks}}; }

}  // namespace gamechip::nim
