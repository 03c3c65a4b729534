#include "project/baud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "devices/serial/uart.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

/// The standard rates that stand on a line with the word "baud", in code or in a comment.
std::set<int> bauds_named_in(const hdl::Sources& sources) {
  std::set<int> named;
  for (const hdl::SourceFile& file : sources) {
    if (file.language() == hdl::Language::kOther) continue;
    for (const std::string_view line : split(file.text, '\n')) {
      std::string digits = to_lower(line);
      if (digits.find("baud") == std::string::npos) continue;
      std::erase(digits, '_');
      std::ranges::replace_if(digits, [](char c) { return c < '0' || c > '9'; }, ' ');
      for (const std::string_view number : words_of(digits)) {
        for (const int baud : devices::standard_bauds()) {
          if (number == std::to_string(baud)) named.insert(baud);
        }
      }
    }
  }
  return named;
}

}  // namespace

void choose_baud(Project& project, int given) {
  for (sim::Part& part : project.wiring.parts) {
    if (part.kind != "terminal") continue;
    part.baud = given;
    if (given != 0) continue;
    const std::set<int> named = bauds_named_in(project.sources);
    if (named.size() == 1) part.likely_baud = *named.begin();
    project.choices.push_back(fmt::format(
        "{} takes its rate from what the design sends. Until then it types at {} baud{}; --baud "
        "sets another rate.",
        part.name, part.likely_baud, named.size() == 1 ? ", which the source names" : ""));
  }
}

}  // namespace gamechip::project
