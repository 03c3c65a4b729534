#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <stdexcept>

#include "support/text/unicode.hpp"

namespace gamechip {

struct TextDecoder::Converter {
  icu::LocalUConverterPointer handle;
};

bool TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  if (!converter_) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    if (encoding_ == nullptr && size > 0)
      encoding_ = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    converter_ = std::make_shared<Converter>();
    converter_->handle.adoptInstead(ucnv_open(encoding_ == nullptr ? "UTF-8" : encoding_, &status));
    if (on_error_ == OnError::kStop) {
      ucnv_setToUCallBack(converter_->handle.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr,
                          nullptr, &status);
    }
    if (U_FAILURE(status) != 0) throw std::runtime_error(u_errorName(status));
  }
  // A byte makes two units at most, and the piece before may have left a character unfinished.
  std::u16string units(2 * bytes.size() + 4, u'\0');
  char16_t* end = units.data();
  const char* source = bytes.data();
  ucnv_toUnicode(converter_->handle.getAlias(), &end, end + units.size(), &source,
                 source + bytes.size(), nullptr, static_cast<UBool>(is_last), &status);
  icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(end - units.data()))
      .toUTF8String(text);
  return U_SUCCESS(status) != 0;
}

void append_utf8(std::string& text, char32_t code_point) {
  icu::UnicodeString(static_cast<UChar32>(code_point)).toUTF8String(text);
}

}  // namespace gamechip
