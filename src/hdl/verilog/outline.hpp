// The modules and packages of a Verilog file, even one that does not compile.
#pragma once

#include <vector>

#include "hdl/tools/source_file.hpp"
#include "hdl/verilog/tokens.hpp"

namespace gamechip::hdl::verilog {

/// It points into the file, which must outlive it.
struct Outline {
  struct Span {
    Unit unit;
    std::size_t begin = 0;  ///< Tokens.
    std::size_t end = 0;
  };

  explicit Outline(const SourceFile& source);

  const SourceFile* file;
  std::vector<Token> tokens;
  std::vector<Span> spans;
  std::vector<std::string> loose_uses;  ///< The packages that are named outside any unit.
};

}  // namespace gamechip::hdl::verilog
