#include "support/escape.hpp"

#include "support/csv.hpp"
#include "support/text.hpp"

namespace gamechip {

std::string html_text(std::string_view text) {
  std::string html;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      case '\'': html += "&#39;"; break;
      default: html += c;
    }
  }
  return html;
}

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
  return field.find_first_of(",;\"") == std::string::npos ? field : csv_line({&field, 1});
}

}  // namespace gamechip
