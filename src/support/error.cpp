#include "support/error.hpp"

#include <cerrno>
#include <system_error>

namespace gamechip {

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace gamechip
