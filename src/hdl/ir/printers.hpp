// The two forms in which a module can run.
#pragma once

#include <string>

#include "hdl/ir/module.hpp"

namespace gamechip::hdl::ir {

/// C++ that needs no header. The numbers, tables and exports are static members of `Design`.
std::string print_cpp(const Module& module);

/// A binary module of WebAssembly, which has the exports but not the numbers and tables. It imports
/// `env.memory`, and each function takes the address of the state in that.
std::string print_wasm(const Module& module);

}  // namespace gamechip::hdl::ir
