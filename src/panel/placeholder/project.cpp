// Stands in for the library of src/project/ until that exists.
#include "project/project.hpp"
namespace gamechip::project {
std::unique_ptr<sim::Board> Project::power_on() const { return {}; }
sim::Inspector Project::inspector(const sim::Board&) const { return {}; }
bool is_project(const std::filesystem::path&) { return false; }
Project build(const std::filesystem::path&, const Options&) {
  throw InputError("this build cannot open projects yet");
}
std::vector<std::filesystem::path> files_to_watch(const std::filesystem::path&, const Options&) {
  return {};
}
}  // namespace gamechip::project
