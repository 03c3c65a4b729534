#include "games/mastermind/symmetry.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip::mastermind {
namespace {

/// Finds generators of a set's symmetries by backtracking. The "points" that a relabelling moves
/// are the pegs and then the colours; how often each colour stands on each peg prunes the search.
class GeneratorSearch {
 public:
  GeneratorSearch(const Rules& rules, std::span<const Code> secrets)
      : rules_(rules), secrets_(secrets), points_(rules.pegs + rules.colors) {
    for (const Code secret : secrets) {
      for (int peg = 0; peg < rules.pegs; ++peg) ++uses_[secret.digit(peg)][peg];
    }
    for (int digit = 0; digit < kMaxColors; ++digit) {
      for (int peg = 0; peg < rules.pegs; ++peg) {
        peg_signature_[peg] += std::uint64_t{uses_[digit][peg]} * uses_[digit][peg];
      }
    }
  }

  bool is_absent(int digit) const { return uses_[digit] == PegCounts{}; }

  /// For each point, and each image that it cannot reach yet, one that fixes the points before it.
  std::vector<Relabelling> run() {
    std::vector<Relabelling> generators;
    Points orbit{};
    std::iota(orbit.begin(), orbit.end(), 0);
    for (int point = points_ - 2; point >= 0; --point) {
      std::iota(image_.begin(), image_.end(), 0);
      for (int image = point + 1; image < end_of_kind(point); ++image) {
        steps_left_ = kMostSteps;
        if (orbit[image] == orbit[point] || !try_image(point, image, (1U << point) - 1)) continue;
        generators.push_back(relabelling());
        for (int moved = point; moved < points_; ++moved) {
          std::ranges::replace(orbit, int{orbit[moved]}, int{orbit[image_[moved]]});
        }
      }
    }
    return generators;
  }

 private:
  using Points = std::array<int, kMaxPegs + kMaxColors>;
  using PegCounts = std::array<std::uint32_t, kMaxPegs>;

  /// Giving up on a symmetry costs only time.
  static constexpr int kMostSteps = 200;

  int end_of_kind(int point) const { return point < rules_.pegs ? rules_.pegs : points_; }
  int digit_of(int point) const { return point - rules_.pegs + rules_.lowest_digit(); }

  bool looks_alike(int point, int image) const {
    if (point < rules_.pegs) return peg_signature_[point] == peg_signature_[image];
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (uses_[digit_of(point)][peg] != uses_[digit_of(image)][image_[peg]]) return false;
    }
    return true;
  }

  bool try_image(int point, int image, unsigned taken) {
    if ((taken >> image & 1) != 0 || !looks_alike(point, image) || --steps_left_ < 0) return false;
    image_[point] = image;
    taken |= 1U << image;

    const int next = point + 1;
    if (next == points_) return preserves_secrets();
    if (try_image(next, next, taken)) return true;
    for (int other = next < rules_.pegs ? 0 : rules_.pegs; other < end_of_kind(next); ++other) {
      if (other != next && try_image(next, other, taken)) return true;
    }
    return false;
  }

  Relabelling relabelling() const {
    Relabelling result;
    for (int point = 0; point < points_; ++point) {
      if (point < rules_.pegs) {
        result.peg.at(point) = static_cast<std::uint8_t>(image_[point]);
      } else {
        result.digit[digit_of(point)] = static_cast<std::uint8_t>(digit_of(image_[point]));
      }
    }
    return result;
  }

  bool preserves_secrets() const {
    if (secrets_.size() == rules_.code_count()) return true;
    const Relabelling relabel = relabelling();
    return std::ranges::all_of(secrets_, [&](Code secret) {
      return std::ranges::binary_search(secrets_, relabel(secret, rules_.pegs));
    });
  }

  const Rules& rules_;
  std::span<const Code> secrets_;
  int points_;
  std::array<PegCounts, kMaxColors> uses_{};
  std::array<std::uint64_t, kMaxPegs> peg_signature_{};
  Points image_{};
  int steps_left_ = 0;
};

}  // namespace

Symmetry::Symmetry(const Rules& rules, std::span<const Code> secrets) : rules_(rules) {
  GeneratorSearch search(rules, secrets);
  generators_ = search.run();

  // Colours that no secret has all score alike, so where repeats are allowed one of them will do.
  for (int digit = rules.lowest_digit(); rules.repeats && digit <= rules.highest_digit(); ++digit) {
    if (search.is_absent(digit)) redundant_digits_ |= 1U << digit;
  }
  redundant_digits_ &= redundant_digits_ - 1;
}

void Symmetry::keep_distinct(std::vector<Code>& guesses) const {
  if (generators_.empty() && redundant_digits_ == 0) return;

  std::vector<bool> covered(rules_.code_count());
  std::vector<Code> frontier;
  const auto cover = [&](Code code) {
    auto is_covered = covered[rules_.index_of(code)];
    if (!is_covered) frontier.push_back(code);
    is_covered = true;
  };

  std::size_t kept = 0;
  for (const Code guess : guesses) {
    unsigned digits = 0;
    for (int peg = 0; peg < rules_.pegs; ++peg) digits |= 1U << guess.digit(peg);
    if ((digits & redundant_digits_) != 0) continue;

    cover(guess);
    if (!frontier.empty()) guesses[kept++] = guess;
    while (!frontier.empty()) {
      const Code code = frontier.back();
      frontier.pop_back();
      for (const Relabelling& relabel : generators_) cover(relabel(code, rules_.pegs));
    }
  }
  guesses.resize(kept);
}

}  // namespace gamechip::mastermind
