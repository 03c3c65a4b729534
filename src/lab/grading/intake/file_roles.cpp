#include "lab/grading/intake/file_roles.hpp"

#include <algorithm>
#include <initializer_list>

#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

bool ends_with_any(std::string_view name, std::initializer_list<std::string_view> endings) {
  const std::string lower = to_lower(name);
  return std::ranges::any_of(endings, [&](std::string_view end) { return lower.ends_with(end); });
}

bool is_generated_folder(std::string_view name) {
  return ends_with_any(name, {".runs", ".sim", ".cache", ".gen", ".hw", ".ip_user_files"}) ||
         name == "db" || name == "incremental_db" || name == "output_files";
}

bool is_system_litter(std::string_view name) {
  return (name.starts_with('.') && name != "..") || name == "__MACOSX" ||
         equal_ignoring_case(name, "Thumbs.db") || equal_ignoring_case(name, "desktop.ini");
}

}  // namespace

FileRole role_of(std::string_view name) {
  if (ends_with_any(name, {".v", ".sv", ".vhd", ".vhdl"})) return FileRole::kSource;
  if (ends_with_any(name, {".zip", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".rar"}))
    return FileRole::kArchive;
  if (ends_with_any(name, {".vh", ".svh", ".h", ".inc", ".mem", ".hex", ".bin", ".dat", ".data",
                           ".mif", ".rom", ".list", ".txt"}) ||
      name.find('.') == std::string_view::npos)
    return FileRole::kData;
  return FileRole::kOther;
}

std::string_view stem_of(std::string_view name) {
  const std::string_view stem = name.substr(0, name.rfind('.'));
  const bool another = role_of(stem) == FileRole::kSource || ends_with_any(stem, {".tar"});
  return another ? stem.substr(0, stem.rfind('.')) : stem;
}

bool is_litter(const Route& route) { return std::ranges::any_of(route, is_system_litter); }

bool is_generated(const Route& route) {
  return std::any_of(route.begin(), route.end() - 1, is_generated_folder);
}

}  // namespace gamechip::grading
