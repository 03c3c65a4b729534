#include "games/mastermind/clues.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip::mastermind {
namespace {

/// Builds codes peg by peg, and abandons one as soon as some hint is out of its reach.
class CodeWalk {
 public:
  CodeWalk(const Rules& rules, Clues clues, const std::function<bool(Code)>& visit)
      : rules_(rules), visit_(visit) {
    for (const auto& [guess, hint] : clues) {
      Remainder remainder{.guess = guess,
                          .right = hint.right_place,
                          .matches = hint.right_place + hint.wrong_place};
      for (int peg = 0; peg < rules.pegs; ++peg) ++remainder.count_of[guess.digit(peg)];
      remainders_.push_back(remainder);
    }
  }

  /// Returns false once the visitor has had enough.
  bool extend(Code prefix, int pegs_left) {
    for (const Remainder& remainder : remainders_) {
      if (std::min(remainder.right, remainder.matches) < 0) return true;
      if (std::max(remainder.right, remainder.matches) > pegs_left) return true;
    }
    if (pegs_left == 0) return visit_(prefix);

    for (int digit = rules_.lowest_digit(); digit <= rules_.highest_digit(); ++digit) {
      if (!rules_.repeats && used_[digit] != 0) continue;
      subtract(pegs_left - 1, digit, 1);
      ++used_[digit];
      const bool wants_more = extend(prefix.followed_by(digit), pegs_left - 1);
      --used_[digit];
      subtract(pegs_left - 1, digit, -1);
      if (!wants_more) return false;
    }
    return true;
  }

 private:
  /// What the pegs still to be placed must add to one hint.
  struct Remainder {
    Code guess;
    int right = 0;
    int matches = 0;
    std::array<int, kMaxColors> count_of{};
  };

  void subtract(int peg, int digit, int amount) {
    for (Remainder& remainder : remainders_) {
      remainder.right -= remainder.guess.digit(peg) == digit ? amount : 0;
      remainder.matches -= remainder.count_of[digit] > used_[digit] ? amount : 0;
    }
  }

  const Rules& rules_;
  const std::function<bool(Code)>& visit_;
  std::vector<Remainder> remainders_;
  std::array<int, kMaxColors> used_{};
};

using Selection = std::vector<std::size_t>;

bool some_code_fits(const Rules& rules, Clues clues, const Selection& selection) {
  std::vector<Clue> chosen;
  for (const std::size_t i : selection) chosen.push_back(clues[i]);
  bool found = false;
  for_each_possible(rules, chosen, [&](Code /*code*/) {
    found = true;
    return false;
  });
  return found;
}

Selection without(Selection selection, std::size_t clue) {
  std::erase(selection, clue);
  return selection;
}

/// Adds `more` later clues to the selection, in every way, until no code fits it.
bool complete_contradiction(const Rules& rules, Clues clues, Selection& selection, int more) {
  if (more == 0) return !some_code_fits(rules, clues, selection);
  for (std::size_t next = selection.empty() ? 0 : selection.back() + 1; next < clues.size();
       ++next) {
    selection.push_back(next);
    if (complete_contradiction(rules, clues, selection, more - 1)) return true;
    selection.pop_back();
  }
  return false;
}

}  // namespace

void for_each_possible(const Rules& rules, Clues clues, const std::function<bool(Code)>& visit) {
  CodeWalk(rules, clues, visit).extend({}, rules.pegs);
}

std::vector<Code> possible_secrets(const Rules& rules, Clues clues) {
  std::vector<Code> secrets;
  for_each_possible(rules, clues, [&](Code code) {
    secrets.push_back(code);
    return true;
  });
  return secrets;
}

Contradiction find_contradiction(const Rules& rules, Clues clues) {
  Selection all(clues.size());
  std::iota(all.begin(), all.end(), 0);
  if (some_code_fits(rules, clues, all)) return {};

  Contradiction found;
  for (int size = 1; size <= 3 && found.clues.empty(); ++size) {
    complete_contradiction(rules, clues, found.clues, size);
  }
  if (found.clues.empty()) {
    found.clues = all;
    for (const std::size_t clue : all) {
      if (!some_code_fits(rules, clues, without(found.clues, clue))) std::erase(found.clues, clue);
    }
  }

  for (const std::size_t clue : found.clues) {
    if (some_code_fits(rules, clues, without(all, clue))) found.suspects.push_back(clue);
  }
  return found;
}

}  // namespace gamechip::mastermind
