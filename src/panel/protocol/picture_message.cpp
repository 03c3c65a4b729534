#include "panel/protocol/picture_message.hpp"

#include <algorithm>
#include <array>

namespace gamechip::panel {
namespace {

constexpr std::ptrdiff_t kLongestRun = 256;

void append_big_endian(std::string& bytes, std::uint32_t word) {
  const std::array four{static_cast<char>(word >> 24), static_cast<char>(word >> 16),
                        static_cast<char>(word >> 8), static_cast<char>(word)};
  bytes.append(four.data(), four.size());
}

}  // namespace

std::string picture_message(int generation, int part, const sim::Picture& picture) {
  std::string bytes;
  for (const int field : {generation, part, picture.width, picture.height}) {
    append_big_endian(bytes, field);
  }
  for (auto run = picture.pixels.begin(); run != picture.pixels.end();) {
    const sim::Colour colour = *run;
    const auto limit = run + std::min(kLongestRun, picture.pixels.end() - run);
    const auto end = std::find_if(run, limit, [=](sim::Colour next) { return next != colour; });
    append_big_endian(bytes, colour << 8 | static_cast<std::uint32_t>(end - run - 1));
    run = end;
  }
  return bytes;
}

}  // namespace gamechip::panel
