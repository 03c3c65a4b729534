// Users' text as text: in a page, and in a spreadsheet.
#pragma once

#include <string>
#include <string_view>

namespace gamechip {

/// Safe in an element or a quoted attribute of HTML, SVG or XML.
std::string html_text(std::string_view text);

/// Puts an apostrophe before what a spreadsheet would run as a formula.
std::string disarm_formula(std::string_view text);

/// One field of a CSV file, with formulas disarmed, so write numbers without this.
std::string csv_text(std::string_view text);

}  // namespace gamechip
