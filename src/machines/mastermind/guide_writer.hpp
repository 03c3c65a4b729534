// Puts the state of a Mastermind board into words: what to press next, and what each guess did.
#pragma once

#include <string>

#include "machines/guide.hpp"
#include "machines/mastermind/game_tracker.hpp"

namespace gamechip::mastermind {

/// The ids of the actions that are not codes.
inline constexpr std::string_view kNewGame = "new";
inline constexpr std::string_view kReset = "reset";
inline constexpr std::string_view kHide = "hide";
inline constexpr std::string_view kMachineBreaks = "machine";
inline constexpr std::string_view kPersonBreaks = "person";
inline constexpr std::string_view kEarlier = "earlier";
inline constexpr std::string_view kLater = "later";

class GuideWriter {
 public:
  /// `breaker` names the player in the socket.
  GuideWriter(const sim::Board& board, const GameTracker& tracker, std::string_view breaker)
      : board_(board), tracker_(tracker), breaker_(breaker) {}

  Guide guide() const;

 private:
  void advise_start(Guide& guide) const;
  void advise_guess(Guide& guide) const;
  std::string outcome() const;
  std::string warning() const;
  std::vector<Guide::Fact> facts() const;
  Guide::ActionGroup other_actions() const;
  std::string explain(std::size_t guess) const;

  const sim::Board& board_;
  const GameTracker& tracker_;
  std::string_view breaker_;
};

/// The best guess for a person who has come this far, and what it promises.
std::string hint_for(const View& view);

}  // namespace gamechip::mastermind
