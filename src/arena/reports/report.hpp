// A run's results as one page of HTML, with its plots inside it.
#pragma once

#include <span>
#include <string>

#include "arena/matches/results.hpp"

namespace gamechip {

/// The warnings are sentences of plain text, and come before the results.
std::string html_report(const Plan& plan, const Results& results,
                        std::span<const std::string> warnings = {});

}  // namespace gamechip
