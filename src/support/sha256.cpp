#include <sha2.h>

#include "support/digest.hpp"

namespace gamechip {

Digest sha256(std::span<const std::uint8_t> head, std::string_view tail) {
  SHA2_CTX context;
  SHA256Init(&context);
  SHA256Update(&context, head.data(), head.size());
  SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(tail.data()), tail.size());
  Digest digest{};
  SHA256Final(digest.data(), &context);
  return digest;
}

}  // namespace gamechip
