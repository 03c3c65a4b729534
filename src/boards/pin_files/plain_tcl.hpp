// The syntax of Tcl, without its language: enough for lists, and for the pin files that only set
// variables and give one command after another. The site has no tclsh, so it reads only those.
#pragma once

#include <stdexcept>
#include <string_view>

#include "boards/pin_files/vendor_commands.hpp"

namespace gamechip::boards {

/// It spoils one command.
class TclError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Warns of a command that has failed.
void pass_over(std::string_view cause, Constraints& constraints);

/// Throws TclError.
TclWords split_tcl_list(std::string_view list);

/// As read_tcl(), but it refuses a file that has a loop, an expression or the like.
void read_plain_tcl(std::string_view text, Constraints& constraints);

}  // namespace gamechip::boards
