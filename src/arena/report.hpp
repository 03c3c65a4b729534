// A run's results as one page of HTML, with its plots inside it.
#pragma once

#include <string>

#include "arena/results.hpp"

namespace gamechip {

std::string html_report(const Plan& plan, const Results& results);

}  // namespace gamechip
