#include "support/archive/file_name.hpp"

#include <unicode/normalizer2.h>

#include "support/text/unicode.hpp"

namespace gamechip {

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  return icu::Normalizer2::getNFCInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(text), status)
      .toUTF8String(result);
}

std::string decode_name(std::string_view bytes) {
  return composed(to_utf8(bytes, is_utf8(bytes) ? "UTF-8" : "IBM437"));
}

}  // namespace gamechip
