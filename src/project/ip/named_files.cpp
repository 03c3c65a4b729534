#include "project/ip/named_files.hpp"

#include <algorithm>
#include <filesystem>

#include "support/text/text.hpp"

namespace gamechip::project::ip {

std::string_view base_name(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

const hdl::SourceFile* find_named_file(const hdl::Sources& sources, std::string_view path,
                                       std::string_view user) {
  std::string relative(path);
  std::ranges::replace(relative, '\\', '/');
  const auto exact = (std::filesystem::path(user).parent_path() / relative).lexically_normal();
  const hdl::SourceFile* first = nullptr;
  for (const hdl::SourceFile& source : sources) {
    if (source.name == exact.native()) return &source;
    if (first == nullptr && equal_ignoring_case(base_name(source.name), base_name(path)))
      first = &source;
  }
  return first;
}

}  // namespace gamechip::project::ip
