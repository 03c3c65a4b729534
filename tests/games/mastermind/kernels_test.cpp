#include "games/mastermind/kernels.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>

#include "support/random.hpp"

namespace gamechip::mastermind {
namespace {

struct KernelOutput {
  std::vector<ByteLanes> hints;
  std::vector<ByteLanes> parts;
  int most_parts = 0;
  std::vector<ByteLanes> sizes;

  friend bool operator==(const KernelOutput&, const KernelOutput&) = default;
};

KernelOutput run_kernels(const Kernels& run, const Rules& rules, std::span<const Code> guesses,
                         std::span<const Code> secrets) {
  const std::vector<GuessTile> tiles = make_tiles(rules, guesses);
  KernelOutput out{.hints = std::vector<ByteLanes>(secrets.size() * tiles.size()),
                   .parts = std::vector<ByteLanes>(tiles.size())};
  std::vector<const ByteLanes*> rows;
  rows.reserve(secrets.size());
  for (std::size_t i = 0; i < secrets.size(); ++i) rows.push_back(&out.hints[i * tiles.size()]);

  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    run.score(rules.pegs, tiles[tile], secrets, &out.hints[tile], tiles.size());
    PartSizes<std::uint8_t> sizes;
    run.measure_parts(rules.hint_count(), rows, tile, sizes);
    out.sizes.insert(out.sizes.end(), sizes.begin(), sizes.begin() + rules.hint_count());
  }
  out.most_parts = run.count_parts(rules.hint_count(), rows, out.parts);
  return out;
}

void expect_scalar_results(const Rules& rules, std::size_t secret_count, bool all_alike) {
  Random random(secret_count);
  const auto any_code = [&] { return rules.code_at(random.below(rules.code_count())); };
  std::vector<Code> guesses(kTileWidth + 37);
  std::vector<Code> secrets(secret_count, any_code());
  std::ranges::generate(guesses, any_code);
  if (!all_alike) std::ranges::generate(secrets, any_code);
  guesses.back() = secrets.back();

  const KernelOutput expected = run_kernels(scalar_kernels(), rules, guesses, secrets);
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    hwy::SetSupportedTargetsForTest(left & -left);
    EXPECT_TRUE(run_kernels(kernels(), rules, guesses, secrets) == expected)
        << hwy::TargetName(left & -left) << ", " << rules.describe() << ", " << secret_count;
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(MastermindKernels, EveryInstructionSetAgreesWithTheScalarCode) {
  for (int pegs = kMinPegs; pegs <= kMaxPegs; ++pegs) {
    for (const Rules& rules :
         {Rules{pegs, 3, true}, Rules{pegs, 10, true}, Rules{pegs, 8, false}}) {
      for (const std::size_t count : {1, 15, 16, 100}) expect_scalar_results(rules, count, false);
    }
  }
}

TEST(MastermindKernels, OnePartCanFillAByte) {
  expect_scalar_results({4, 6, true}, kMaxByteCount, true);
  expect_scalar_results({8, 6, true}, kMaxByteCount, true);
}

}  // namespace
}  // namespace gamechip::mastermind
