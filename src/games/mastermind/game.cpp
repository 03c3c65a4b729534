#include "games/mastermind/game.hpp"

#include "games/setup_fields.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {
namespace {

int number_or(int fallback, const Json& object, std::string_view name, int least, int most) {
  if (find_field(object, name) == nullptr) return fallback;
  const std::uint64_t value = unsigned_field(object, name);
  if (std::cmp_less(value, least) || std::cmp_greater(value, most)) {
    throw InputError("\"{}\" must be from {} to {}, not {}", name, least, most, value);
  }
  return static_cast<int>(value);
}

}  // namespace

Rules rules_from_json(const Json& object) {
  const auto has = [&](std::string_view name) { return find_field(object, name) != nullptr; };
  Rules rules;
  rules.pegs = number_or(rules.pegs, object, "pegs", kMinPegs, kMaxPegs);
  rules.colors = number_or(rules.colors, object, "colors", kMinColors, kMaxColors);
  rules.repeats = has("repeats") ? bool_field(object, "repeats") : has("pegs") || has("colors");
  rules.validate();
  return rules;
}

Json rules_to_json(const Rules& rules) {
  return {{"pegs", rules.pegs}, {"colors", rules.colors}, {"repeats", rules.repeats}};
}

Game Game::from_setup(const Json& setup) {
  allow_setup_fields(setup, {"secret", "pegs", "colors", "repeats", "guesses"});
  const Rules rules = rules_from_json(setup);
  const int guesses = number_or(kUsualGuesses, setup, "guesses", 1, kMaxGuesses);
  const std::string secret = string_field(setup, "secret");
  try {
    return Game(rules.parse(secret), rules, guesses);
  } catch (const IllegalMove& error) {
    throw InputError("\"secret\" ({}): {}", quote(secret), error.what());
  }
}

Game Game::deal(Random& random) {
  const Rules rules;
  return Game(rules.code_at(random.below(rules.code_count())));
}

Result Game::result() const {
  if (!view_.clues.empty() && view_.clues.back().guess == secret_) return Result::kFirst;
  return view_.guesses_left() == 0 ? Result::kSecond : Result::kUnfinished;
}

void Game::play(Code guess) {
  if (result() == Result::kFirst) throw IllegalMove("the game is over: the secret has been found");
  if (result() == Result::kSecond) {
    throw IllegalMove("the game is over: the limit on guesses is {}", view_.guesses);
  }
  view_.rules.check(guess);
  view_.clues.push_back({guess, view_.rules.score(guess, secret_)});
}

Json Game::setup() const {
  Json setup{{"secret", notation(secret_)}};
  if (view_.rules != Rules{}) setup.update(rules_to_json(view_.rules));
  if (view_.guesses != kUsualGuesses) setup["guesses"] = view_.guesses;
  return setup;
}

Json Game::state() const { return state_json(view_.clues); }

Json state_json(Clues clues) {
  Json hints = Json::array();
  for (const auto& [guess, hint] : clues) hints.push_back({hint.right_place, hint.wrong_place});
  return {{"hints", hints}};
}

}  // namespace gamechip::mastermind
