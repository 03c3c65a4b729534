#include "hdl/vhdl/data_files.hpp"

#include <fmt/core.h>

#include "support/text/unicode.hpp"

namespace gamechip::hdl::vhdl {

Edits rename_data_files(const Project& project, const FindFile& find_file, DataFiles& found) {
  Edits edits;
  if (!find_file || !project.mentions("file")) return edits;
  for (const DesignUnit& unit : project.units()) {
    for (const Token& token : unit.body) {
      if (token.kind != Token::Kind::kString || token.text.find('.') == std::string::npos) continue;
      const SourceFile* file = find_file(latin1_to_utf8(token.text), project.place(unit, 0).file);
      if (file == nullptr) continue;
      // The name stays as it is but for its folders, since a Verilog module may be given it too.
      std::string name = file->name.substr(file->name.rfind('/') + 1);
      const bool is_plain =
          name.find_first_not_of(
              "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.") ==
          std::string::npos;
      if (!is_plain || (found.contains(name) && found[name] != file))
        name = fmt::format("gamechip_{}.txt", found.size());
      found[name] = file;
      edits.replace(unit, token, fmt::format("\"{}\"", name));
    }
  }
  return edits;
}

}  // namespace gamechip::hdl::vhdl
