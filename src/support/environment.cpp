#include "support/environment.hpp"

#include <cstdlib>

namespace gamechip {
namespace {

/// A relative path in one of these variables is to be ignored, by the XDG specification.
std::filesystem::path xdg_folder(const char* variable, std::string_view below_home) {
  const std::filesystem::path named = environment_variable(variable);
  if (named.is_absolute()) return named / "gamechip";
  const std::filesystem::path home = environment_variable("HOME");
  return home.is_absolute() ? home / below_home / "gamechip" : std::filesystem::path();
}

}  // namespace

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

std::filesystem::path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

}  // namespace gamechip
