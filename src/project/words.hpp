// Pieces of the messages about a project.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/tools/problem.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {

inline std::string backquoted(std::string_view name) { return '`' + std::string(name) + '`'; }

/// "a, b or c", or "a, b, c, d or 9 others" if there are many.
template <class Names>
std::string some_of(const Names& names, std::string_view conjunction) {
  constexpr std::size_t kMostShown = 5;
  std::vector<std::string> shown(names.begin(), names.end());
  if (shown.size() > kMostShown) {
    shown.resize(kMostShown - 1);
    shown.push_back(count_of(names.size() - shown.size(), "other"));
  }
  return join_words(shown, conjunction);
}

inline hdl::Problem as_warning(hdl::Problem problem) {
  problem.severity = hdl::Problem::Severity::kWarning;
  return problem;
}

}  // namespace gamechip::project
