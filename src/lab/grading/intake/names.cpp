#include "lab/grading/intake/names.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "support/archive/file_name.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::grading {
namespace {

/// `form` is Normalizer2::getNFCInstance or one of its like.
icu::UnicodeString normalized(const icu::UnicodeString& text,
                              const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  return form(status)->normalize(text, status);
}

}  // namespace

std::vector<std::string> plain_words(std::string_view name) {
  const icu::UnicodeString text =
      normalized(icu::UnicodeString::fromUTF8(name), icu::Normalizer2::getNFKDInstance).foldCase();
  std::string plain;
  for (std::int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
    const UChar32 character = text.char32At(i);
    const std::uint32_t kind = U_GET_GC_MASK(character);
    if ((kind & U_GC_M_MASK) == 0)
      append_utf8(plain, (kind & (U_GC_L_MASK | U_GC_N_MASK)) != 0 ? character : ' ');
  }
  plain = composed(plain);  // Korean syllables came apart with the accents.
  const std::vector<std::string_view> words = words_of(plain);
  return {words.begin(), words.end()};
}

std::string plain_name(std::string_view name) {
  return fmt::to_string(fmt::join(plain_words(name), ""));
}

std::string file_name_for(std::string_view name) {
  constexpr std::size_t kMostBytes = 100;
  std::string text = fmt::to_string(fmt::join(plain_words(name), "-")).substr(0, kMostBytes);
  while (!is_utf8(text)) text.pop_back();
  return text.empty() ? "student" : text;
}

}  // namespace gamechip::grading
