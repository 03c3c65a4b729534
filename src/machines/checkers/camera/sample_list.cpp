#include "machines/checkers/camera/sample_list.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "devices/camera.hpp"
#include "support/error.hpp"

namespace gamechip::checkers {
namespace {

constexpr std::size_t kListWords = 1024;
constexpr int kGapBits = 10;
constexpr int kNoSample = (1 << kGapBits) - 1;

struct Disc {
  int samples;
  double radius;  // In squares.
};
/// A piece that is well off centre still covers this, and leaves the next one free.
constexpr Disc kPlayingDisc{20, 0.22};
constexpr Disc kOtherDisc{7, 0.16};
static_assert(kSquares * (kPlayingDisc.samples + kOtherDisc.samples) +
                  devices::kMostCameraPixels / 2 / (kNoSample + 1) <=
              kListWords);

/// Spreads the samples evenly, as a sunflower does its seeds.
Point sample_of(int cell, int nth, Disc disc) {
  constexpr double kGoldenAngle = 2.39996;
  const double distance = disc.radius * std::sqrt((nth + 0.5) / disc.samples);
  return {cell_at(cell).x + 0.5 + distance * std::cos(kGoldenAngle * nth),
          cell_at(cell).y + 0.5 + distance * std::sin(kGoldenAngle * nth)};
}

}  // namespace

SampleList::SampleList(const Perspective& perspective, int width, int height)
    : pairs_in_row_(width / 2), pairs_(pairs_in_row_ * height) {
  constexpr int kFewestSamples = 2;
  std::map<int, int> cells_by_pair;
  for (int cell = 0; cell < kCells; ++cell) {
    const Disc disc = is_playing(cell) ? kPlayingDisc : kOtherDisc;
    for (int nth = 0; nth < disc.samples; ++nth) {
      const auto [x, y] = perspective.in_picture(sample_of(cell, nth, disc));
      if (x < 0 || x >= width || y < 0 || y >= height)
        throw InputError("with those corners, a part of the board is outside the picture");
      const int pair = static_cast<int>(y) * pairs_in_row_ + static_cast<int>(x) / 2;
      if (cells_by_pair.emplace(pair, cell).second) ++counts_[cell];
    }
    if (counts_[cell] < kFewestSamples)
      throw InputError("with those corners, the board is too small in the picture");
  }

  int next = 0;
  for (const auto& [pair, cell] : cells_by_pair) {
    // A gap of exactly kNoSample cannot be written, so that sample is left out.
    if ((pair - next) % (kNoSample + 1) == kNoSample) {
      --counts_[cell];
      continue;
    }
    for (; pair - next > kNoSample; next += kNoSample + 1) words_.push_back(kNoSample);
    words_.push_back(static_cast<std::uint16_t>(cell << kGapBits | (pair - next)));
    next = pair + 1;
  }
  words_.resize(kListWords, kNoSample);
}

CameraSums SampleList::measure(const std::function<sim::Colour(int x, int y)>& pixel) const {
  CameraSums sums{};
  int pair = -1;
  for (const std::uint16_t word : words_) {
    pair += (word & kNoSample) + 1;
    if ((word & kNoSample) == kNoSample || pair >= pairs_) continue;
    const int x = 2 * (pair % pairs_in_row_);
    const int y = pair / pairs_in_row_;
    const auto bytes = devices::encode_pair(pixel(x, y), pixel(x + 1, y));
    std::uint16_t* of_cell = &sums[4 * std::size_t{word >> kGapBits & 0x3FU}];
    for (int i = 0; i < 3; ++i) of_cell[i] += bytes[i];
    of_cell[3] = static_cast<std::uint16_t>(std::max<int>(of_cell[3] >> 8, bytes[3]) << 8 |
                                            std::max(of_cell[3] & 0xFF, 255 - bytes[3]));
  }
  return sums;
}

Patches SampleList::patches(const CameraSums& sums) const {
  Patches patches;
  for (std::size_t cell = 0; cell < patches.size(); ++cell) {
    const std::uint16_t* words = &sums[4 * cell];
    const double count = std::max(counts_[cell], 1);
    patches[cell] = {devices::decode_yuv(words[1] / count, words[0] / count, words[2] / count),
                     std::max((words[3] >> 8) + (words[3] & 0xFF) - 255.0, 0.0)};
  }
  return patches;
}

}  // namespace gamechip::checkers
