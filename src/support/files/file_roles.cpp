#include "support/files/file_roles.hpp"

#include <optional>

#include "support/text/text.hpp"

namespace gamechip {
namespace {

/// The same for every name of a file. Nothing for a device or a pipe, which can have many roles.
std::optional<std::filesystem::path> identity_of(const std::filesystem::path& name) {
  std::error_code unreachable;
  const auto whole = absolute(name, unreachable);
  if (unreachable) return std::nullopt;
  auto path = weakly_canonical(whole, unreachable);
  if (unreachable || is_other(status(path, unreachable))) return std::nullopt;
  return path;
}

}  // namespace

FileRoles& FileRoles::reads(std::initializer_list<std::string_view> parameters) {
  for (const std::string_view parameter : parameters) {
    for (const std::string& name : arguments_.texts(parameter)) add_input(parameter, name);
  }
  return *this;
}

FileRoles& FileRoles::reads_paths_in(std::initializer_list<std::string_view> parameters) {
  for (const std::string_view parameter : parameters) {
    for (const std::string& value : arguments_.texts(parameter)) {
      for (const std::string_view piece : split(value, ',')) {
        if (piece.find_first_of("./") == std::string_view::npos) continue;
        add_input(parameter, piece);
        add_input(parameter, piece.substr(piece.find_last_of(":=") + 1));
      }
    }
  }
  return *this;
}

FileRoles& FileRoles::writes(std::initializer_list<std::string_view> options) {
  for (const std::string_view option : options) {
    if (arguments_.has(option)) writes_file(option, arguments_.text(option));
  }
  return *this;
}

FileRoles& FileRoles::writes_file(std::string_view role, const std::filesystem::path& file) {
  if (file.empty()) throw InputError("{} needs the name of a file", role);
  const auto identity = identity_of(file);
  if (!identity) return *this;
  if (const auto [earlier, fresh] = roles_.emplace(*identity, role); !fresh) {
    throw InputError("{} and {} name the same file, {}", earlier->second, role,
                     quote(file.string()));
  }
  return *this;
}

void FileRoles::add_input(std::string_view role, std::string_view name) {
  if (name == "-") return;
  if (const auto identity = identity_of(name)) roles_.emplace(*identity, role);
}

}  // namespace gamechip
