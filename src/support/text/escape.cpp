#include "support/text/escape.hpp"

#include "support/formats/csv.hpp"
#include "support/text/text.hpp"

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

std::string disarm_formula(std::string_view text) {
  return (trim(text).find_first_of("=+-@") == 0 ? "'" : "") + std::string(text);
}

std::string csv_text(std::string_view text) {
  const std::string field = disarm_formula(printable(text));
  return field.find_first_of(",;\"") == std::string::npos ? field : csv_line({&field, 1});
}

}  // namespace gamechip
