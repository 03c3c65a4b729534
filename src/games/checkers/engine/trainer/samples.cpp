#include "games/checkers/engine/trainer/samples.hpp"

#include <cstring>

#include "games/checkers/engine/sealed_file.hpp"
#include "support/error.hpp"
#include "support/files/files.hpp"

namespace gamechip::checkers {
namespace {

constexpr SealedFormat kSamplesFormat{"samples", 1};
static_assert(sizeof(Sample) == 16 && std::has_unique_object_representations_v<Sample>);

}  // namespace

Sample::Sample(const Position& position, float prospect)
    : prospect_(static_cast<std::int16_t>(std::lround(prospect * INT16_MAX))),
      white_to_move_(position.mover == kWhite ? 1 : 0) {
  const auto [men, kings] = Features::of(position).words;
  pieces_ = men | kings;
  kings_ = static_cast<std::uint32_t>(kings | kings >> kSquares);
}

std::string serialize(std::span<const Sample> samples) {
  return kSamplesFormat.seal({reinterpret_cast<const char*>(samples.data()), samples.size_bytes()});
}

std::vector<Sample> read_samples(const std::filesystem::path& path) {
  constexpr std::uint64_t kLargestFile = std::uint64_t{4} << 30;
  const std::string bytes = read_bytes(path, kLargestFile);
  const std::string_view contents = kSamplesFormat.open(bytes, path.string());
  if (contents.empty() || contents.size() % sizeof(Sample) != 0) {
    throw InputError("{}: the file does not hold whole samples", path.string());
  }
  std::vector<Sample> samples(contents.size() / sizeof(Sample));
  std::memcpy(samples.data(), contents.data(), contents.size());
  return samples;
}

}  // namespace gamechip::checkers
