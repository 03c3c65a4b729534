#include "hdl/vhdl/inout_ports.hpp"

namespace gamechip::hdl::vhdl {

std::vector<Insertion> inout_ports_as_buffers(const Project& project) {
  std::vector<Insertion> insertions;
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.body;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i] != "port" || tokens[i + 1] != "(") continue;
      for (const Token& token : tokens.slice(i, tokens.closing(i + 1)))
        if (token == "inout")
          insertions.push_back({unit.file, token.offset, "buffer", token.text.size()});
    }
  }
  return insertions;
}

}  // namespace gamechip::hdl::vhdl
