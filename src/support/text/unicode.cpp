#include "support/text/unicode.hpp"

namespace gamechip {

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::string text;
  TextDecoder(TextDecoder::OnError::kReplace, encoding).decode(bytes, true, text);
  return text;
}

bool is_utf8(std::string_view bytes) { return to_utf8(bytes, "UTF-8") == bytes; }

std::string_view curly_quotes_hint(std::string_view text) {
  for (const std::string_view curly : {"“", "”", "‘", "’"}) {
    if (text.find(curly) != std::string_view::npos) return "; quotes must be straight, not curly";
  }
  return "";
}

}  // namespace gamechip
