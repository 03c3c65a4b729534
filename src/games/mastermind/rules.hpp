// Mastermind: the maker hides a code of coloured pegs, and answers each guess with a hint.
//
// Colours are digits from 1 up, or 0 to 9 when there are ten. A guess obeys the same rules as the
// secret, so in a game without repeats it may not repeat a digit either.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gamechip::mastermind {

inline constexpr int kMinPegs = 2;
inline constexpr int kMaxPegs = 8;
inline constexpr int kMinColors = 2;
inline constexpr int kMaxColors = 10;

/// A digit in each nibble, so that 0x1357 is the code 1357 and codes sort as they read.
struct Code {
  std::uint32_t bits = 0;

  /// Peg 0 is the rightmost.
  constexpr int digit(int peg) const { return static_cast<int>(bits >> (4 * peg) & 15); }
  constexpr Code followed_by(int digit) const { return {bits << 4 | digit}; }

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 in the generated comparison.
  friend constexpr auto operator<=>(Code, Code) = default;
};

struct Hint {
  int right_place = 0;  ///< The report's RR, and the board game's red pegs.
  int wrong_place = 0;  ///< RW, and the white pegs.

  /// Numbers the hints from 0, whatever the size of the game. Its winning hint comes last.
  constexpr int index() const {
    const int matches = right_place + wrong_place;
    return matches * (matches + 1) / 2 + right_place;
  }

  friend constexpr bool operator==(Hint, Hint) = default;
};

inline constexpr int kMaxHints = Hint{kMaxPegs, 0}.index() + 1;

/// The size of a game. The default is the machine's.
struct Rules {
  int pegs = 4;
  int colors = 7;
  bool repeats = false;

  /// Throws InputError unless such a game exists.
  void validate() const;
  /// "4 pegs, 7 colours, no repeats".
  std::string describe() const;

  constexpr int lowest_digit() const { return colors == kMaxColors ? 0 : 1; }
  constexpr int highest_digit() const { return lowest_digit() + colors - 1; }
  constexpr Hint winning_hint() const { return {pegs, 0}; }
  /// One more than the highest Hint::index().
  constexpr int hint_count() const { return winning_hint().index() + 1; }

  std::uint32_t code_count() const;
  /// Every code, from the lowest.
  std::vector<Code> codes() const;
  /// A valid code's place among codes(), and the reverse.
  std::uint32_t index_of(Code code) const;
  Code code_at(std::uint32_t index) const;

  /// Each peg counts once: 1122 against 1234 is one in the right place and one in a wrong one.
  constexpr Hint score(Code guess, Code secret) const {
    std::array<std::int8_t, 16> unmatched{};
    for (int peg = 0; peg < pegs; ++peg) ++unmatched[secret.digit(peg)];
    int right = 0;
    int matches = 0;
    for (int peg = 0; peg < pegs; ++peg) {
      right += static_cast<int>(guess.digit(peg) == secret.digit(peg));
      matches += static_cast<int>(unmatched[guess.digit(peg)]-- > 0);
    }
    return {right, matches - right};
  }

  /// Throws an IllegalMove that gives the rule which the code breaks.
  void check(Code code) const;
  /// Reads "1357", with or without spaces between the digits, and checks it.
  Code parse(std::string_view text) const;
  std::string format(Code code) const;

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// "1 in the right place, 2 in a wrong place".
std::string describe(Hint hint);

}  // namespace gamechip::mastermind
