// The vector kernels, compiled once for each instruction set and chosen at run time.

#include "games/mastermind/kernels.hpp"

#include <algorithm>

// clang-format off
#define HWY_DISABLED_TARGETS HWY_SSE4  // It adds nothing to SSSE3 here.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/mastermind/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace gamechip::mastermind::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

const Kernels* target_kernels() { return &scalar_kernels(); }

#else

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint8_t, kTileWidth / 2>;
using Bytes = hn::Vec<Tag>;
using ByteTable = std::array<std::uint8_t, 16>;

HWY_INLINE Bytes splat(int value) { return hn::Set(Tag(), static_cast<std::uint8_t>(value)); }
HWY_INLINE Bytes load(const ByteLanes& lanes, std::size_t at) {
  return hn::Load(Tag(), &lanes[at]);
}
HWY_INLINE void store(Bytes v, ByteLanes& lanes, std::size_t at) {
  hn::Store(v, Tag(), &lanes[at]);
}
HWY_INLINE Bytes load_table(const std::uint8_t* table) { return hn::LoadDup128(Tag(), table); }
HWY_INLINE Bytes add_found(Bytes sum, Bytes table, Bytes index) {
  return hn::Add(sum, hn::TableLookupBytes(table, index));
}

/// Hints are counted in groups of eight. This is a hint's place in a group, or 8 if it is outside.
HWY_INLINE Bytes place_in_group(Bytes hints, int first) {
  return hn::Min(hn::Xor(hints, splat(first)), splat(8));
}

void score(int pegs, const GuessTile& guesses, std::span<const Code> secrets, ByteLanes* hints,
           std::size_t stride) {
  alignas(16) static constexpr ByteTable kFirstIndex{0, 1, 3, 6, 10, 15, 21, 28, 36};
  const hn::RebindToSigned<Tag> signed_tag;
  const auto count_equal = [](Bytes sum, Bytes a, Bytes b) HWY_ATTR {
    return hn::Sub(sum, hn::VecFromMask(Tag(), hn::Eq(a, b)));
  };
  const auto count_greater = [&](Bytes sum, Bytes a, Bytes b) HWY_ATTR {
    const auto greater = hn::Gt(hn::BitCast(signed_tag, a), hn::BitCast(signed_tag, b));
    return hn::Sub(sum, hn::BitCast(Tag(), hn::VecFromMask(signed_tag, greater)));
  };

  const std::size_t width = hn::Lanes(Tag());
  for (const Code secret : secrets) {
    // The k-th peg of a colour is matched by the guesses that have more than k of that colour.
    std::array<std::uint8_t, kMaxPegs> digits{};
    std::array<std::uint8_t, kMaxPegs> earlier{};
    std::uint64_t seen = 0;
    for (int peg = 0; peg < pegs; ++peg) {
      digits[peg] = static_cast<std::uint8_t>(secret.digit(peg));
      earlier[peg] = seen >> (4 * digits[peg]) & 15;
      seen += std::uint64_t{1} << (4 * digits[peg]);
    }

    for (std::size_t a = 0, b = width; a < kTileWidth; a += 2 * width, b += 2 * width) {
      Bytes right_a = splat(0);
      Bytes right_b = splat(0);
      Bytes matches_a = splat(0);
      Bytes matches_b = splat(0);
      for (int peg = 0; peg < pegs; ++peg) {
        const Bytes digit = splat(digits[peg]);
        const Bytes before = splat(earlier[peg]);
        right_a = count_equal(right_a, load(guesses.digit_at[peg], a), digit);
        right_b = count_equal(right_b, load(guesses.digit_at[peg], b), digit);
        matches_a = count_greater(matches_a, load(guesses.count_of[digits[peg]], a), before);
        matches_b = count_greater(matches_b, load(guesses.count_of[digits[peg]], b), before);
      }
      store(add_found(right_a, load_table(kFirstIndex.data()), matches_a), *hints, a);
      store(add_found(right_b, load_table(kFirstIndex.data()), matches_b), *hints, b);
    }
    hints += stride;
  }
}

/// Each hint becomes a bit, and a guess has as many parts as bits that some secret sets.
int count_parts(int hint_count, HintRows rows, std::span<ByteLanes> parts) {
  alignas(16) static constexpr ByteTable kLowBits{1, 2, 4, 8, 16, 32, 64, 128};
  alignas(16) static constexpr ByteTable kHighBits{0, 0, 0, 0, 0,  0,  0,  0,
                                                   1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes low_bits = load_table(kLowBits.data());
  const Bytes high_bits = load_table(kHighBits.data());
  const auto mark = [](Bytes seen, Bytes bits, Bytes index)
                        HWY_ATTR { return hn::Or(seen, hn::TableLookupBytes(bits, index)); };

  const std::size_t width = hn::Lanes(Tag());
  Bytes most = splat(0);
  for (std::size_t tile = 0; tile < parts.size(); ++tile) {
    for (std::size_t a = 0, b = width; a < kTileWidth; a += 2 * width, b += 2 * width) {
      Bytes parts_a = splat(0);
      Bytes parts_b = splat(0);
      if (hint_count <= 16) {  // One lookup covers every hint, so a single pass will do.
        Bytes high_a = splat(0);
        Bytes high_b = splat(0);
        for (const ByteLanes* row : rows) {
          parts_a = mark(parts_a, low_bits, load(row[tile], a));
          high_a = mark(high_a, high_bits, load(row[tile], a));
          parts_b = mark(parts_b, low_bits, load(row[tile], b));
          high_b = mark(high_b, high_bits, load(row[tile], b));
        }
        parts_a = hn::Add(hn::PopulationCount(parts_a), hn::PopulationCount(high_a));
        parts_b = hn::Add(hn::PopulationCount(parts_b), hn::PopulationCount(high_b));
      }
      for (int first = 0; hint_count > 16 && first < hint_count; first += 8) {
        Bytes seen_a = splat(0);
        Bytes seen_b = splat(0);
        for (const ByteLanes* row : rows) {
          seen_a = mark(seen_a, low_bits, place_in_group(load(row[tile], a), first));
          seen_b = mark(seen_b, low_bits, place_in_group(load(row[tile], b), first));
        }
        parts_a = hn::Add(parts_a, hn::PopulationCount(seen_a));
        parts_b = hn::Add(parts_b, hn::PopulationCount(seen_b));
      }
      store(parts_a, parts[tile], a);
      store(parts_b, parts[tile], b);
      most = hn::Max(most, hn::Max(parts_a, parts_b));
    }
  }

  ByteLanes lanes;
  store(most, lanes, 0);
  std::uint8_t result = 0;
  for (std::size_t lane = 0; lane < width; ++lane) result = std::max(result, lanes[lane]);
  return result;
}

/// One lookup counts two hints, in the two nibbles of a byte, which are emptied every 15 rows.
void measure_parts(int hint_count, HintRows rows, std::size_t tile,
                   PartSizes<std::uint8_t>& sizes) {
  alignas(16) static constexpr std::array<ByteTable, 4> kPairs{
      {{1, 16}, {0, 0, 1, 16}, {0, 0, 0, 0, 1, 16}, {0, 0, 0, 0, 0, 0, 1, 16}}};
  constexpr std::size_t kNibbleMax = 15;

  for (int first = 0; first < hint_count; first += 8) {
    for (std::size_t at = 0; at < kTileWidth; at += hn::Lanes(Tag())) {
      for (int hint = first; hint < first + 8; ++hint) store(splat(0), sizes[hint], at);
      const auto empty_into = [&](Bytes pair, int hint) HWY_ATTR {
        store(hn::Add(load(sizes[hint], at), hn::And(pair, splat(15))), sizes[hint], at);
        store(hn::Add(load(sizes[hint + 1], at), hn::ShiftRight<4>(pair)), sizes[hint + 1], at);
      };

      for (std::size_t start = 0; start < rows.size(); start += kNibbleMax) {
        Bytes pair0 = splat(0);
        Bytes pair1 = splat(0);
        Bytes pair2 = splat(0);
        Bytes pair3 = splat(0);
        for (const ByteLanes* row :
             rows.subspan(start, std::min(kNibbleMax, rows.size() - start))) {
          const Bytes place = place_in_group(load(row[tile], at), first);
          pair0 = add_found(pair0, load_table(kPairs[0].data()), place);
          pair1 = add_found(pair1, load_table(kPairs[1].data()), place);
          pair2 = add_found(pair2, load_table(kPairs[2].data()), place);
          pair3 = add_found(pair3, load_table(kPairs[3].data()), place);
        }
        empty_into(pair0, first);
        empty_into(pair1, first + 2);
        empty_into(pair2, first + 4);
        empty_into(pair3, first + 6);
      }
    }
  }
}

const Kernels* target_kernels() {
  static constexpr Kernels kTarget{score, count_parts, measure_parts};
  return &kTarget;
}

#endif

}  // namespace gamechip::mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace gamechip::mastermind {

HWY_EXPORT(target_kernels);

const Kernels& kernels() { return *HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace gamechip::mastermind

#endif
