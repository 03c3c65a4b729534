#include "hdl/verilog/memory_file.hpp"

#include "hdl/verilog/tokens.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {

std::string plain_memory_file(const SourceFile& file, Problems& problems) {
  std::string text;
  const Tokens tokens(file.text);
  for (const Token& token : tokens.all()) {
    if (token.text == "@") {
      text += "\n@";
    } else if (token.text.find_first_not_of("0123456789abcdefABCDEFxXzZ_") == std::string::npos) {
      text.append(token.text).push_back(' ');
    } else {
      problems.push_back({"syntax",
                          {file.name, token.line},
                          fmt::format("a memory's file cannot hold {}", quote(token.text)),
                          "write only digits, with spaces or line breaks between the words; "
                          "`@address` and `//` comments are allowed too"});
      break;
    }
  }
  return text + '\n';
}

}  // namespace gamechip::hdl::verilog
