#include "hdl/vhdl/literals.hpp"

#include <fmt/core.h>

namespace gamechip::hdl::vhdl {
namespace {

bool has_weak_level(const Token& token) {
  if (token.kind != Token::Kind::kCharacter && token.kind != Token::Kind::kString) return false;
  return token.text.find_first_of("HL") != std::string::npos &&
         token.text.find_first_not_of("'\"01HLUXZW-") == std::string::npos;
}

}  // namespace

Problems check_literals(const Project& project) {
  const bool has_text = project.mentions("character") || project.mentions("string");
  for (const DesignUnit& unit : project.units()) {
    const Tokens& tokens = unit.tokens;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].is_one_of({"report", "attribute"})) i = tokens.find(i, {";"});
      const Token& token = tokens[i];
      if (token.text.find(kUndecodedCharacter) != std::string::npos) {
        return {{"syntax", project.place(unit, token.line),
                 "this line has a character that is not UTF-8", "save the file as UTF-8"}};
      }
      if (token.kind == Token::Kind::kSymbol && token.text.starts_with(kForeignCharacter)) {
        return {{"syntax", project.place(unit, token.line),
                 "this line has a character that VHDL lacks, such as a curly quote or a long dash",
                 "retype its quotes and dashes; text copied from a PDF often has these"}};
      }
      if (has_weak_level(token) && !has_text) {
        return {{"unsupported", project.place(unit, token.line),
                 fmt::format("the weak levels in `{}` are not supported", token.text),
                 "write '1' for 'H' and '0' for 'L'"}};
      }
    }
  }
  return {};
}

}  // namespace gamechip::hdl::vhdl
