#include "sim/device.hpp"

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {

int parse_baud(std::string_view text) {
  const std::uint64_t baud = parse_unsigned(text).value_or(0);
  if (baud < kSlowestBaud || baud > kFastestBaud) {
    throw InputError("{} is not a baud rate from {} to {}", quote(text), kSlowestBaud,
                     kFastestBaud);
  }
  return static_cast<int>(baud);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a camera keeps it.
void Device::point_at(Picture /*picture*/) {
  throw InputError("only a camera can be shown a picture");
}

void Device::require_room_to_type(std::size_t characters) {
  constexpr std::size_t kMostWaiting = 65'536;
  if (characters > kMostWaiting) {
    throw InputError("more than {} characters would be waiting to be typed", kMostWaiting);
  }
}

}  // namespace gamechip::sim
