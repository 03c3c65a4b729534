#include "hdl/verilog/file_finder.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// In lower case, with each `..` applied. The path may have quotes, and Windows's separators.
std::vector<std::string> parts_of(std::string_view path) {
  std::string plain = to_lower(path);
  std::erase(plain, '"');
  std::ranges::replace(plain, '\\', '/');
  const std::filesystem::path normal = std::filesystem::path(plain).lexically_normal();
  std::vector<std::string> parts(normal.begin(), normal.end());
  if (parts.empty()) parts.emplace_back();
  return parts;
}

}  // namespace

std::string base_name(std::string_view path) { return parts_of(path).back(); }

std::pair<std::size_t, std::size_t> steps_between(std::string_view user, std::string_view file) {
  const std::vector<std::string> from = parts_of(user);
  const std::vector<std::string> to = parts_of(file);
  const auto [left, entered] =
      std::mismatch(from.begin(), from.end() - 1, to.begin(), to.end() - 1);
  return {from.end() - 1 - left, to.end() - 1 - entered};
}

FileFinder::FileFinder(std::span<const SourceFile> files) {
  for (const SourceFile& file : files) {
    if (file.language() != Language::kVhdl) by_name_.emplace(base_name(file.name), &file);
  }
}

const SourceFile* FileFinder::find(std::string_view path, std::string_view user) const {
  const std::vector<std::string> wanted = parts_of(path);
  const std::vector<std::string> beside = parts_of(fmt::format("{}/../{}", user, path));
  const auto rank = [&](const auto& entry) {
    const SourceFile& file = *entry.second;
    const std::vector<std::string> parts = parts_of(file.name);
    const auto unmatched =
        wanted.rend() -
        std::mismatch(wanted.rbegin(), wanted.rend(), parts.rbegin(), parts.rend()).first;
    return std::tuple(parts != beside, unmatched, file.name != user, file.is_neighbour,
                      steps_between(user, file.name));
  };
  const auto [first, last] = by_name_.equal_range(wanted.back());
  return first == last ? nullptr : std::ranges::min_element(first, last, {}, rank)->second;
}

}  // namespace gamechip::hdl::verilog
