// Keeps the score of a game that is being played elsewhere, from what a person types.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/mastermind/breaker.hpp"

namespace gamechip::mastermind {

inline constexpr std::size_t kMaxAssistedClues = 30;

/// Reads "1234 1 2" or "1234:1,2", or just "1 2" if there is a `guess` to assume. Throws
/// InputError.
Clue parse_clue(const Rules& rules, std::string_view text, std::optional<Code> guess);

/// A method that throws InputError changes nothing.
class Assistant {
 public:
  /// With no strategy it uses advise().
  Assistant(const Rules& rules, const std::optional<Strategy>& strategy, std::vector<Clue> clues);

  const Rules& rules() const { return rules_; }
  Clues clues() const { return clues_; }
  /// None if the clues contradict each other.
  const std::optional<Advice>& advice() const { return advice_; }
  const Contradiction& contradiction() const { return contradiction_; }
  bool solved() const;

  /// As parse_clue() reads it; a bare hint is for the suggested guess.
  void add(std::string_view clue);
  /// Replaces a clue, counting from 1; a bare hint keeps its guess.
  void correct(std::uint64_t number, std::string_view clue);
  void undo();
  void set_clues(std::vector<Clue> clues);

 private:
  Rules rules_;
  std::optional<Breaker> breaker_;
  std::string_view strategy_name_;
  std::vector<Clue> clues_;
  std::optional<Advice> advice_;
  Contradiction contradiction_;
};

}  // namespace gamechip::mastermind
