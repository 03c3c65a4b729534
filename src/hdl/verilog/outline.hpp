// The modules, interfaces and packages of a Verilog file, even one that does not compile.
#pragma once

#include <vector>

#include "hdl/tools/source_file.hpp"
#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// It points into the file, which must outlive it.
struct Outline {
  struct Span {
    Unit unit;
    Range range;
    std::size_t name = 0;  ///< The index of the unit's name.
    // Whether `module` and `endmodule` are there, and spelt rightly.
    bool is_opened = true;
    bool is_closed = true;
  };

  explicit Outline(const SourceFile& source);

  const SourceFile* file;
  Tokens tokens;
  std::vector<Span> spans;
  std::vector<std::string> loose_uses;  ///< The units that are named outside any unit.
};

/// The outermost units, with their `unit`s left empty. One that is never closed runs up to the
/// next.
std::vector<Outline::Span> find_spans(const Tokens& tokens);

}  // namespace gamechip::hdl::verilog
