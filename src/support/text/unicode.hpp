// Bytes to UTF-8, by ICU.
//
// Only a byte-order mark tells the encoding of a file. Nothing is guessed, because a guess turns
// names into other names: ICU's own detector takes some short Windows-1252 rosters for Latin-2, and
// English in UTF-8 with one accent for Latin-1.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace gamechip {

/// Decodes a text piece by piece. A character may be split between two pieces.
class TextDecoder {
 public:
  /// What to do at bytes that are not in the encoding.
  enum class OnError : std::uint8_t { kStop, kReplace };

  /// Without an `encoding`, it is the one that the first piece's byte-order mark names, or UTF-8.
  explicit TextDecoder(OnError on_error, const char* encoding = nullptr)
      : on_error_(on_error), encoding_(encoding) {}

  /// Appends the piece to `text` as UTF-8. False if it stopped at an error.
  bool decode(std::string_view bytes, bool is_last, std::string& text);

 private:
  struct Converter;

  OnError on_error_;
  const char* encoding_;
  std::shared_ptr<Converter> converter_;
};

/// A whole text, with U+FFFD in place of what cannot be decoded.
std::string to_utf8(std::string_view bytes, const char* encoding = nullptr);
inline std::string latin1_to_utf8(std::string_view bytes) { return to_utf8(bytes, "ISO-8859-1"); }

void append_utf8(std::string& text, char32_t code_point);
bool is_utf8(std::string_view bytes);

/// What to add to a syntax error in this text, if a word processor has curled its quotes.
std::string_view curly_quotes_hint(std::string_view text);

}  // namespace gamechip
