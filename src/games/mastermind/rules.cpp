#include "games/mastermind/rules.hpp"

#include <bit>

#include "games/game.hpp"

namespace gamechip::mastermind {
namespace {

/// How many digits may stand on a peg that has `placed` pegs to its left.
std::uint32_t digit_choices(const Rules& rules, int placed) {
  return rules.repeats ? rules.colors : rules.colors - placed;
}

}  // namespace

void Rules::validate() const {
  if (pegs < kMinPegs || pegs > kMaxPegs) {
    throw InputError("a code has {} to {} pegs, not {}", kMinPegs, kMaxPegs, pegs);
  }
  if (colors < kMinColors || colors > kMaxColors) {
    throw InputError("a game has {} to {} colours, not {}", kMinColors, kMaxColors, colors);
  }
  if (!repeats && colors < pegs) {
    throw InputError("{} pegs without repeats need at least {} colours, not {}", pegs, pegs,
                     colors);
  }
}

std::string Rules::describe() const {
  return fmt::format("{} pegs, {} colours{}", pegs, colors, repeats ? "" : ", no repeats");
}

std::uint32_t Rules::code_count() const {
  std::uint32_t count = 1;
  for (int placed = 0; placed < pegs; ++placed) count *= digit_choices(*this, placed);
  return count;
}

std::vector<Code> Rules::codes() const {
  std::vector<Code> all(code_count());
  for (std::uint32_t index = 0; index < all.size(); ++index) all[index] = code_at(index);
  return all;
}

std::uint32_t Rules::index_of(Code code) const {
  constexpr std::uint64_t kEveryHigherDigit = 0x1111'1111'1111'1110;
  std::uint32_t index = 0;
  std::uint64_t used_below = 0;  // A count in each digit's nibble.
  for (int placed = 0; placed < pegs; ++placed) {
    const int digit = code.digit(pegs - 1 - placed);
    const auto skipped = static_cast<int>(used_below >> (4 * digit) & 15);
    index = index * digit_choices(*this, placed) + digit - lowest_digit() - skipped;
    if (!repeats) used_below += kEveryHigherDigit << (4 * digit);
  }
  return index;
}

Code Rules::code_at(std::uint32_t index) const {
  std::array<std::uint32_t, kMaxPegs> choices{};
  for (int placed = pegs - 1; placed >= 0; --placed) {
    choices[placed] = index % digit_choices(*this, placed);
    index /= digit_choices(*this, placed);
  }

  Code code;
  unsigned allowed = ((1U << colors) - 1) << lowest_digit();
  for (int placed = 0; placed < pegs; ++placed) {
    unsigned rest = allowed;
    for (std::uint32_t skipped = 0; skipped < choices[placed]; ++skipped) rest &= rest - 1;
    const int digit = std::countr_zero(rest);
    code = code.followed_by(digit);
    if (!repeats) allowed &= ~(1U << digit);
  }
  return code;
}

void Rules::check(Code code) const {
  if (pegs < kMaxPegs && code.bits >> (4 * pegs) != 0) {
    throw IllegalMove("a code has {} digits", pegs);
  }
  unsigned seen = 0;
  for (int peg = pegs - 1; peg >= 0; --peg) {
    const int digit = code.digit(peg);
    if (digit < lowest_digit() || digit > highest_digit()) {
      throw IllegalMove("digits run from {} to {}, so {} is not allowed", lowest_digit(),
                        highest_digit(), digit);
    }
    if (!repeats && (seen >> digit & 1) != 0) {
      throw IllegalMove("no digit may be used twice, and {} is", digit);
    }
    seen |= 1U << digit;
  }
}

Code Rules::parse(std::string_view text) const {
  Code code;
  int digits = 0;
  for (const char c : text) {
    if (c == ' ' || c == '\t') continue;
    if (c < '0' || c > '9') {
      throw IllegalMove("a code is {} digits from {} to {}", pegs, lowest_digit(), highest_digit());
    }
    code = code.followed_by(c - '0');
    ++digits;
  }
  if (digits != pegs) throw IllegalMove("a code has {} digits, not {}", pegs, digits);
  check(code);
  return code;
}

std::string Rules::format(Code code) const { return fmt::format("{:0{}X}", code.bits, pegs); }

std::string describe(Hint hint) {
  return fmt::format("{} in the right place, {} in a wrong place", hint.right_place,
                     hint.wrong_place);
}

}  // namespace gamechip::mastermind
