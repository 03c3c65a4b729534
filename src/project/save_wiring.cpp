#include "project/save_wiring.hpp"

#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {

void save_wiring(const Description& project) {
  if (project.proposal.empty())
    throw InputError("no wiring was proposed, so there is none to save");
  if (project.config_file.empty()) throw InputError("a zip cannot be changed; unpack it first");
  if (std::error_code absent; exists(symlink_status(project.config_file, absent))) {
    throw InputError("{} is there already; add the proposed wiring to it",
                     printable(project.config_file.native()));
  }
  write_atomically(project.config_file, project.proposal);
}

}  // namespace gamechip::project
