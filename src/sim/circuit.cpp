#include "sim/circuit.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

Signal bits_of(const Net& net, int lsb, int width) {
  if (net.width <= 64) {
    const auto bytes = static_cast<int>(std::bit_ceil((net.width + 7U) / 8));
    return {net.data, bytes, lsb, width};
  }
  const int offset = lsb % 32;
  if (offset + width > 64) return {};
  return {static_cast<std::uint32_t*>(net.data) + lsb / 32, offset + width > 32 ? 8 : 4, offset,
          width};
}

}  // namespace

Signal Circuit::find(std::string_view name) const {
  if (const auto whole = nets_.find(name); whole != nets_.end()) {
    return bits_of(whole->second, 0, whole->second.width);
  }

  const std::size_t bracket = name.rfind('[');
  if (bracket == std::string_view::npos || !name.ends_with(']')) return {};
  const auto net = nets_.find(name.substr(0, bracket));
  const auto range = split(name.substr(bracket + 1, name.size() - bracket - 2), ':');
  const auto msb = parse_unsigned(range.front());
  const auto lsb = parse_unsigned(range.back());
  if (net == nets_.end() || range.size() > 2 || !msb || !lsb || *lsb > *msb ||
      *msb >= static_cast<std::uint64_t>(net->second.width)) {
    return {};
  }
  return bits_of(net->second, static_cast<int>(*lsb), static_cast<int>(*msb - *lsb + 1));
}

Signal Circuit::signal(std::string_view name) const {
  const Signal found = find(name);
  if (!found) throw InputError("the circuit has no signal {} of 64 bits or fewer", quote(name));
  return found;
}

}  // namespace gamechip::sim
