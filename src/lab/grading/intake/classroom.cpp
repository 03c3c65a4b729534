#include "lab/grading/intake/classroom.hpp"

#include <algorithm>

namespace gamechip::grading {

std::string repository_prefix(std::string_view folder) {
  constexpr std::string_view kEnding = "-submissions";
  if (!folder.ends_with(kEnding)) return "";
  return std::string(folder.substr(0, folder.size() - kEnding.size() + 1));
}

std::string shared_prefix(std::span<const std::string_view> repositories,
                          const RosterTest& is_listed) {
  if (repositories.empty()) return "";
  const std::string_view first = repositories.front();
  const std::string shared(first.begin(), std::ranges::mismatch(first, repositories.back()).in1);
  std::size_t size = 0;
  const auto is_known = [&](std::string_view name) {
    return is_listed && is_listed(name.substr(size));
  };
  while (shared.find('-', size) != std::string::npos &&
         std::ranges::none_of(repositories, is_known))
    size = shared.find('-', size) + 1;
  return shared.substr(0, size);
}

}  // namespace gamechip::grading
