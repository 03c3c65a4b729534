#include "support/text/unicode.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <stdexcept>

namespace gamechip {

bool TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  if (!converter_) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    if (encoding_ == nullptr && size > 0)
      encoding_ = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    converter_ = {ucnv_open(encoding_ == nullptr ? "UTF-8" : encoding_, &status), ucnv_close};
    if (on_error_ == OnError::kStop) {
      ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &status);
    }
    if (U_FAILURE(status) != 0) throw std::runtime_error(u_errorName(status));
  }
  // A byte makes two units at most, and the piece before may have left a character unfinished.
  std::u16string units(2 * bytes.size() + 4, u'\0');
  char16_t* end = units.data();
  const char* source = bytes.data();
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(),
                 nullptr, static_cast<UBool>(is_last), &status);
  icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(end - units.data()))
      .toUTF8String(text);
  return U_SUCCESS(status) != 0;
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::string text;
  TextDecoder(TextDecoder::OnError::kReplace, encoding).decode(bytes, true, text);
  return text;
}

void append_utf8(std::string& text, char32_t code_point) {
  icu::UnicodeString(static_cast<UChar32>(code_point)).toUTF8String(text);
}

bool is_utf8(std::string_view bytes) { return to_utf8(bytes, "UTF-8") == bytes; }

std::string_view curly_quotes_hint(std::string_view text) {
  for (const std::string_view curly : {"“", "”", "‘", "’"}) {
    if (text.find(curly) != std::string_view::npos) return "; quotes must be straight, not curly";
  }
  return "";
}

}  // namespace gamechip
