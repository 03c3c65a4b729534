#include "hdl/verilog/scopes.hpp"

#include <algorithm>

#include "hdl/verilog/outline.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

std::string_view unescaped(const Token& name) {
  return name.text.substr(name.text.starts_with('\\') ? 1 : 0);
}

}  // namespace

Scopes::Scopes(const Translation& source, std::string top) : syntax_(source), top_(std::move(top)) {
  const Tokens& tokens = syntax_.tokens;
  const std::vector<Outline::Span> spans = find_spans(tokens);
  for (const Outline::Span& span : spans) modules_[unescaped(tokens[span.name])];
  for (const Outline::Span& span : spans) {
    Scope& scope = modules_[unescaped(tokens[span.name])];
    note_declarations(scope, span.range);
    note_uses(scope, {span.name + 1, span.range.end});
  }
  for (const Range procedure : syntax_.procedures) {
    if (!tokens[procedure.first].starts_subroutine()) continue;
    const auto span = std::ranges::upper_bound(
        spans, procedure.first, {}, [](const Outline::Span& each) { return each.range.end; });
    const bool is_shared = span == spans.end() || !span->range.contains(procedure.first) ||
                           tokens[span->range.first].text == "package";
    (is_shared ? shared_routines_ : modules_[unescaped(tokens[span->name])].routines)
        .insert(unescaped(tokens[routine_name(tokens, procedure.first)]));
  }
}

void Scopes::note_declarations(Scope& scope, Range module) {
  const Tokens& tokens = syntax_.tokens;
  for (const Declaration& each : syntax_.declarations.within(module)) {
    if (!range_around(syntax_.procedures, each.name).empty()) continue;
    scope.lines.emplace(unescaped(tokens[each.name]), tokens[each.name].line);
    if (each.has(tokens, {"input"}) && tokens[module.first].text != "interface")
      scope.inputs.insert(unescaped(tokens[each.name]));
  }
}

void Scopes::note_uses(Scope& scope, Range module) {
  const Tokens& tokens = syntax_.tokens;
  for (std::size_t i = module.first; i < module.end; ++i) {
    if (tokens[i].is_any_of({"always", "always_ff"})) {
      for (const Assignment& each : assignments_in(tokens, range_around(syntax_.procedures, i)))
        scope.assignments.emplace(unescaped(tokens[each.target.first]),
                                  tokens[each.target.first].line);
    }
    if (!tokens[i].is_name()) continue;
    scope.lines.emplace(unescaped(tokens[i]), tokens[i].line);
    const std::size_t instance = tokens[i + 1].text == "#" ? tokens.after(i + 2) : i + 1;
    if (modules_.contains(unescaped(tokens[i])) && tokens[instance].is_name())
      scope.instances.emplace(unescaped(tokens[instance]), unescaped(tokens[i]));
  }
}

Scopes::Signal Scopes::find(std::string_view path) const {
  Signal signal;
  auto module = modules_.find(top_);
  if (module == modules_.end()) return signal;
  std::vector<std::string_view> names = split(path, '.');
  const std::string_view last = names.back();
  names.pop_back();
  bool is_in_block = false;
  for (const std::string_view name : names) {
    const auto instance = module->second.instances.find(name.substr(0, name.find('[')));
    is_in_block = instance == module->second.instances.end();
    if (!is_in_block) {
      module = modules_.find(instance->second);
    } else if (module->second.routines.contains(name) || shared_routines_.contains(name)) {
      signal.is_local = true;
    }
  }
  signal.is_input = !is_in_block && module->second.inputs.contains(last);
  const auto line = module->second.lines.find(last);
  if (line != module->second.lines.end()) signal.line = line->second;
  const auto assignment = module->second.assignments.find(last);
  signal.assigned_on =
      assignment != module->second.assignments.end() ? assignment->second : signal.line;
  return signal;
}

int Scopes::block_at(int line) const {
  const Range block = range_around(syntax_.procedures, syntax_.token_at(line, 0));
  return block.empty() ? line : syntax_.tokens[block.first].line;
}

}  // namespace gamechip::hdl::verilog
