#include "hdl/verilog/outline.hpp"

#include <algorithm>

namespace gamechip::hdl::verilog {
namespace {

bool begins_unit(std::span<const Token> tokens, std::size_t i) {
  return tokens[i].is_any_of({"module", "macromodule", "package", "program"}) &&
         (token_at(tokens, i + 1).is_name() || token_at(tokens, i + 1).text == "automatic");
}

/// One that is never ended runs up to the next.
std::size_t end_of_unit(std::span<const Token> tokens, std::size_t begin) {
  for (std::size_t i = begin + 1; i < tokens.size(); ++i) {
    if (tokens[i].is_any_of({"endmodule", "endpackage", "endprogram"})) {
      return std::min(tokens.size(), token_at(tokens, i + 1).text == ":" ? i + 3 : i + 1);
    }
    if (!begins_unit(tokens, i)) continue;
    // One module may have two headers, under `ifdef and `else.
    const auto between = tokens.subspan(begin, i - begin);
    const bool is_other_header = token_at(tokens, i + 1).text == token_at(tokens, begin + 1).text &&
                                 std::ranges::count(between, "`else", &Token::text) > 0;
    if (!is_other_header) return i;
  }
  return tokens.size();
}

void find_ports(std::span<const Token> tokens, Unit& unit) {
  std::vector<std::string>* list = nullptr;
  bool in_routine = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is_any_of({"function", "task"})) in_routine = true;
    if (token.is_any_of({"endfunction", "endtask"})) in_routine = false;
    if (token.is_any_of({"input", "inout"})) list = &unit.inputs;
    if (token.text == "output") list = &unit.outputs;
    if (token.text == ";" || in_routine) list = nullptr;
    if (list == nullptr) continue;
    if (token.text == "[") i = after_brackets(tokens, i) - 1;
    if (token.is_name()) list->emplace_back(token.text);
  }
}

bool is_use(std::span<const Token> tokens, std::size_t i) {
  const Token& next = token_at(tokens, i + 1);
  return tokens[i].is_name() && (next.is_any_of({"#", "::"}) ||
                                 (next.is_name() && token_at(tokens, i + 2).is_any_of({"(", "["})));
}

Unit unit_of(std::span<const Token> tokens, const SourceFile& file) {
  const std::size_t name = token_at(tokens, 1).is_name() ? 1 : 2;
  Unit unit{.name = std::string(token_at(tokens, name).text),
            .place = {file.name, tokens.front().line},
            .is_package = tokens.front().text == "package"};
  find_ports(tokens, unit);
  for (std::size_t i = name + 1; i < tokens.size(); ++i) {
    if (is_use(tokens, i)) unit.uses.emplace_back(tokens[i].text);
  }
  std::ranges::sort(unit.uses);
  unit.uses.erase(std::unique(unit.uses.begin(), unit.uses.end()), unit.uses.end());
  return unit;
}

}  // namespace

Outline::Outline(const SourceFile& source) : file(&source), tokens(scan(source.text)) {
  for (std::size_t i = 0; i < tokens.size();) {
    if (begins_unit(tokens, i)) {
      const std::size_t end = end_of_unit(tokens, i);
      spans.push_back({unit_of(std::span(tokens).subspan(i, end - i), source), i, end});
      i = end;
    } else {
      if (token_at(tokens, i + 1).text == "::") loose_uses.emplace_back(tokens[i].text);
      ++i;
    }
  }
}

}  // namespace gamechip::hdl::verilog
