// SHA-256, for naming things by their contents and for seeing that they are whole.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace gamechip {

using Digest = std::array<std::uint8_t, 32>;

/// Of the two, one after the other.
Digest sha256(std::span<const std::uint8_t> head, std::string_view tail);
Digest digest_of(std::string_view bytes);

/// 64 lower-case digits.
std::string to_hex(const Digest& digest);

/// Its first 64 bits, as a seed.
std::uint64_t seed_from(const Digest& digest);

/// The digest of a list, in which {"ab", "c"} and {"a", "bc"} differ.
class Digester {
 public:
  Digester() = default;
  Digester(std::initializer_list<std::string_view> parts);

  Digester& add(std::string_view part);
  const Digest& digest() const { return digest_; }
  std::string hex() const { return to_hex(digest_); }

 private:
  Digest digest_{};
};

}  // namespace gamechip
