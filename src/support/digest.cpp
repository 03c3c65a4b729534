#include "support/digest.hpp"

#include <fmt/format.h>

#include <span>

namespace gamechip {

Digest digest_of(std::string_view bytes) { return sha256({}, bytes); }

std::string to_hex(const Digest& digest) { return fmt::format("{:02x}", fmt::join(digest, "")); }

std::uint64_t seed_from(const Digest& digest) {
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : std::span(digest).first(sizeof seed)) seed = seed << 8 | byte;
  return seed;
}

Digester::Digester(std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) add(part);
}

Digester& Digester::add(std::string_view part) {
  digest_ = sha256(digest_, part);
  return *this;
}

}  // namespace gamechip
