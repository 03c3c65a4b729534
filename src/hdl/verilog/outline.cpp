#include "hdl/verilog/outline.hpp"

#include <algorithm>
#include <optional>

namespace gamechip::hdl::verilog {
namespace {

/// The index of the name of the unit that begins at `i`; 0 if none does.
std::size_t unit_name_at(const Tokens& tokens, std::size_t i) {
  const std::size_t name = tokens[i + 1].text == "automatic" ? i + 2 : i + 1;
  const bool is_unit =
      tokens[i].is_any_of({"module", "macromodule", "package", "program"}) ||
      (tokens[i].text == "interface" && !tokens[i - 1].is_any_of({"(", ",", "virtual"}) &&
       tokens[i + 1].text != "class");
  return is_unit && tokens[name].is_name() ? name : 0;
}

/// For an `endmodule` that closes nothing: the module whose first word is misspelt or missing.
std::optional<Outline::Span> unopened_module(const Tokens& tokens, Range range) {
  for (std::size_t i = range.first; i < range.end; i = tokens.after(i)) {
    const bool is_header = tokens[i].is_name() && tokens[i].macro == 0 &&
                           (tokens[i + 1].is_any_of({"#", "import"}) ||
                            (tokens[i + 1].text == "(" && tokens[tokens.after(i + 1)].text == ";"));
    if (!is_header) continue;
    const bool has_word =
        i > range.first && tokens[i - 1].is_name() && tokens[i - 1].line == tokens[i].line;
    return Outline::Span{.range = {has_word ? i - 1 : i, range.end}, .name = i, .is_opened = false};
  }
  return std::nullopt;
}

void find_ports(const Tokens& tokens, Range range, Unit& unit) {
  std::vector<std::string>* list = nullptr;
  bool in_routine = false;
  for (std::size_t i = range.first; i < range.end; ++i) {
    const Token& token = tokens[i];
    if (token.starts_subroutine()) in_routine = true;
    if (token.is_any_of({"endfunction", "endtask"})) in_routine = false;
    if (token.is_any_of({"input", "inout"})) list = &unit.inputs;
    if (token.text == "output") list = &unit.outputs;
    if (token.text == ";" || in_routine) list = nullptr;
    if (list == nullptr) continue;
    if (token.text == "[") i = tokens.after(i) - 1;
    if (token.is_name()) list->emplace_back(token.text);
  }
}

/// Whether the name follows that of a module, as an instance's own does.
bool is_label(const Tokens& tokens, std::size_t i) {
  return tokens[i - 1].is_name() && tokens[i - 2].text != ":";
}

/// Whether the name is that of an instance's module, a port's interface or a package.
bool is_use(const Tokens& tokens, std::size_t i) {
  const Token& next = tokens[i + 1];
  return tokens[i].is_name() && tokens[i - 1].text != "." &&
         (next.is_any_of({"#", "::"}) || next.kind == Token::Kind::kDirective ||
          tokens[i].macro != 0 || (next.text == "." && tokens[i + 3].is_name()) ||
          (next.text == "(" && tokens[tokens.after(i + 1)].text == ";" && !is_label(tokens, i)) ||
          (next.is_name() && tokens[i + 2].is_any_of({"(", "[", ",", ")"})));
}

Unit unit_of(const Tokens& tokens, const Outline::Span& span, const SourceFile& file) {
  Unit unit{.name = std::string(tokens[span.name].text),
            .place = {file.name, tokens[span.range.first].line},
            .is_package = tokens[span.range.first].is_any_of({"package", "interface"})};
  find_ports(tokens, span.range, unit);
  for (std::size_t i = span.name + 1; i < span.range.end; ++i) {
    if (is_use(tokens, i)) unit.uses.emplace_back(tokens[i].text);
  }
  std::ranges::sort(unit.uses);
  unit.uses.erase(std::unique(unit.uses.begin(), unit.uses.end()), unit.uses.end());
  return unit;
}

}  // namespace

std::vector<Outline::Span> find_spans(const Tokens& tokens) {
  std::vector<Outline::Span> spans;
  std::vector<std::size_t> open;
  std::size_t last_end = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (const std::size_t name = unit_name_at(tokens, i); name > 0) {
      // One module may have two headers, under `ifdef and `else.
      if (!open.empty() && tokens[spans[open.back()].name].text == tokens[name].text) continue;
      if (!open.empty()) spans[open.back()].range.end = std::min(spans[open.back()].range.end, i);
      open.push_back(spans.size());
      spans.push_back({.range = {i, tokens.size()}, .name = name, .is_closed = false});
    } else if (tokens[i].is_any_of({"endmodule", "endpackage", "endprogram", "endinterface"})) {
      const std::size_t end = std::min(tokens.size(), tokens[i + 1].text == ":" ? i + 3 : i + 1);
      if (!open.empty()) {
        spans.resize(open.back() + 1);
        spans.back().range.end = end;
        spans.back().is_closed = true;
        open.pop_back();
      } else if (auto span = unopened_module(tokens, {last_end, end})) {
        spans.push_back(*std::move(span));
      }
      last_end = end;
      i = end - 1;
    }
  }
  return spans;
}

Outline::Outline(const SourceFile& source)
    : file(&source), tokens(source.text), spans(find_spans(tokens)) {
  std::size_t i = 0;
  const auto note_uses_up_to = [&](std::size_t end) {
    for (; i < end; ++i) {
      if (is_use(tokens, i)) loose_uses.emplace_back(tokens[i].text);
    }
  };
  for (Span& span : spans) {
    span.unit = unit_of(tokens, span, source);
    note_uses_up_to(span.range.first);
    i = span.range.end;
  }
  note_uses_up_to(tokens.size());
}

}  // namespace gamechip::hdl::verilog
