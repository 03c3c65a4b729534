#include "project/save_wiring.hpp"

#include "project/config.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {

void save_wiring(const Description& project) {
  if (project.proposal.empty())
    throw InputError("no wiring was proposed, so there is none to save");
  if (project.config_file.empty()) throw InputError("a zip cannot be changed; unpack it first");
  std::error_code absent;
  const std::filesystem::file_status file = symlink_status(project.config_file, absent);
  if (!exists(file)) return write_atomically(project.config_file, project.proposal);

  const std::string settings =
      is_regular_file(file) ? read_text(project.config_file, TomlTable::kMaxBytes) : "";
  if (settings.empty() || parse_config(settings, project.config_file).has_wiring()) {
    throw InputError("{} is there already; add the proposed wiring to it",
                     printable(project.config_file.native()));
  }
  // The proposal's tables, without the `version` before them.
  write_atomically(project.config_file,
                   settings + project.proposal.substr(project.proposal.find("\n[")));
}

}  // namespace gamechip::project
