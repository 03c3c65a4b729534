#include "games/setup_fields.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip {

void allow_setup_fields(const Json& setup, const std::vector<std::string>& known) {
  for (const auto& field : setup.items()) {
    if (std::ranges::count(known, to_lower(trim(field.key()))) == 0) {
      throw InputError("{}", unknown_name("field", field.key(), known));
    }
  }
}

}  // namespace gamechip
