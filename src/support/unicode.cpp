#include "support/unicode.hpp"

#include <array>
#include <bit>

namespace gamechip {

void append_utf8(std::string& text, char32_t code_point) {
  const int trailing = code_point < 0x80      ? 0
                       : code_point < 0x800   ? 1
                       : code_point < 0x10000 ? 2
                                              : 3;
  constexpr std::array<char32_t, 4> kLead{0x00, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[trailing] | code_point >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | (code_point >> (6 * i) & 0x3F));
  }
}

bool is_utf8(std::string_view bytes) {
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  for (std::size_t i = 0; i < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[i++]);
    const int length = std::countl_one(lead);
    if (length == 0) continue;
    if (length == 1 || length > 4) return false;

    char32_t code_point = lead & (0x7FU >> length);
    for (int n = 1; n < length; ++n, ++i) {
      if (i == bytes.size() || (bytes[i] & 0xC0) != 0x80) return false;
      code_point = code_point << 6 | (bytes[i] & 0x3F);
    }
    const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (code_point < kSmallest[length] || code_point > 0x10FFFF || surrogate) return false;
  }
  return true;
}

std::string windows_1252_to_utf8(std::string_view bytes) {
  // The range 0x80 to 0x9F; everywhere else a byte is its own code point.
  constexpr std::u32string_view kPunctuation = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  static_assert(kPunctuation.size() == 32);
  std::string text;
  for (const char c : bytes) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kPunctuation[byte - 0x80] : byte);
  }
  return text;
}

std::string_view curly_quotes_hint(std::string_view text) {
  for (const std::string_view curly : {"“", "”", "‘", "’"}) {
    if (text.find(curly) != std::string_view::npos) return "; quotes must be straight, not curly";
  }
  return "";
}

}  // namespace gamechip
