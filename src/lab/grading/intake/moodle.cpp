#include "lab/grading/intake/moodle.hpp"

#include <string>

#include "support/text/text.hpp"

namespace gamechip::grading {

std::optional<Claim> moodle_claim(std::string_view name) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = name.find(kMark);
  if (mark == std::string_view::npos || mark == 0) return std::nullopt;

  const std::string owner(name.substr(0, mark));
  const std::size_t gap = owner.rfind('_');
  Claim claim{{owner}};
  if (gap > 0 && gap < owner.size() && parse_unsigned(owner.substr(gap + 1)))
    claim.owner = {owner.substr(0, gap), owner.substr(gap + 1)};

  const std::size_t file = name.find('_', mark + kMark.size());
  if (file < name.size() - 1) claim.route = {std::string(name.substr(file + 1))};
  return claim;
}

}  // namespace gamechip::grading
