// UTF-8, and the older encoding that text most often turns out to be in instead.
#pragma once

#include <string>
#include <string_view>

namespace gamechip {

void append_utf8(std::string& text, char32_t code_point);
bool is_utf8(std::string_view bytes);
std::string windows_1252_to_utf8(std::string_view bytes);

/// What to add to a syntax error in this text, if a word processor has curled its quotes.
std::string_view curly_quotes_hint(std::string_view text);

}  // namespace gamechip
