#include "games/mastermind/assistant.hpp"

#include <utility>

#include "games/game.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {

Clue parse_clue(const Rules& rules, std::string_view text, std::optional<Code> guess) {
  std::string digits;
  for (const char c : text) {
    if (std::string_view(" \t:,;=/()[]").find(c) == std::string_view::npos) digits += c;
  }
  const bool has_guess = std::cmp_equal(digits.size(), rules.pegs + 2);
  if (digits.find_first_not_of("0123456789") != std::string::npos ||
      !(has_guess || (guess && digits.size() == 2))) {
    throw InputError(
        "expected a guess of {} digits and the two numbers of its hint, as in \"{} 1 0\"",
        rules.pegs, rules.format(rules.code_at(1)));
  }

  const Hint hint{digits[digits.size() - 2] - '0', digits.back() - '0'};
  if (hint.right_place + hint.wrong_place > rules.pegs) {
    throw InputError("the two numbers of a hint add up to at most {}", rules.pegs);
  }
  try {
    return {has_guess ? rules.parse(digits.substr(0, rules.pegs)) : guess.value_or(Code{}), hint};
  } catch (const IllegalMove& error) {
    throw InputError("{}", error.what());
  }
}

Assistant::Assistant(const Rules& rules, const std::optional<Strategy>& strategy,
                     std::vector<Clue> clues)
    : rules_(rules) {
  if (strategy) {
    breaker_.emplace(rules, *strategy);
    strategy_name_ = strategy->name;
  }
  set_clues(std::move(clues));
}

bool Assistant::solved() const {
  return advice_ && !clues_.empty() && clues_.back().hint == rules_.winning_hint();
}

void Assistant::add(std::string_view clue) {
  std::vector<Clue> clues = clues_;
  clues.push_back(
      parse_clue(rules_, clue, advice_ ? std::optional(advice_->suggestion.guess) : std::nullopt));
  set_clues(std::move(clues));
}

void Assistant::correct(std::uint64_t number, std::string_view clue) {
  if (number < 1 || number > clues_.size()) {
    throw InputError("there is no such hint to correct: the list has {}",
                     count_of(clues_.size(), "hint"));
  }
  std::vector<Clue> clues = clues_;
  clues[number - 1] = parse_clue(rules_, clue, clues_[number - 1].guess);
  set_clues(std::move(clues));
}

void Assistant::undo() {
  if (clues_.empty()) throw InputError("there is no hint to undo");
  set_clues({clues_.begin(), clues_.end() - 1});
}

void Assistant::set_clues(std::vector<Clue> clues) {
  if (clues.size() > kMaxAssistedClues) {
    throw InputError("the assistant takes at most {} hints", kMaxAssistedClues);
  }
  Contradiction contradiction = find_contradiction(rules_, clues);
  if (!contradiction.clues.empty()) {
    advice_.reset();
  } else if (breaker_) {
    advice_ = {breaker_->suggest(clues, std::nullopt), strategy_name_};
  } else {
    advice_ = advise(rules_, clues);
  }
  contradiction_ = std::move(contradiction);
  clues_ = std::move(clues);
}

}  // namespace gamechip::mastermind
