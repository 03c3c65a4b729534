// Error messages are part of the product, so tests check them.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "support/error.hpp"

namespace gamechip::test {

/// Matches a callable that throws an E whose message holds `text`.
template <class E = Error>
auto refuses(const std::string& text) {
  return testing::ThrowsMessage<E>(testing::HasSubstr(text));
}

}  // namespace gamechip::test
