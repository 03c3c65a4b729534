#include "hdl/verilog/foreign_instances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {
namespace {

/// A request is this, the entity, and "|name=value" for each generic that is set.
constexpr std::string_view kRequest = "gamechip needs ";
constexpr std::string_view kUnset = R"("gamechip unset")";

std::string lower_case_name(std::string_view name) {
  return fmt::format("\\{} ", to_lower(name.starts_with('\\') ? name.substr(1) : name));
}

std::size_t label_of(const Tokens& tokens, std::size_t module) {
  return tokens[module + 1].text == "#" ? tokens.after(module + 2) : module + 1;
}

bool is_instance(const Tokens& tokens, std::size_t module) {
  if (!tokens[module].is_name() ||
      tokens[module - 1].is_any_of({"module", "function", "task", "."}))
    return false;
  std::size_t open = label_of(tokens, module);
  if (!tokens[open++].is_name()) return false;
  if (tokens[open].text == "[") open = tokens.after(open);
  return tokens[open].text == "(" && tokens[tokens.after(open)].is_any_of({";", ","});
}

/// The parameters' names in each `defparam` that follows an instance and names its label.
std::vector<std::size_t> defparams_of(const Tokens& tokens, std::size_t module) {
  const std::string_view label = tokens[label_of(tokens, module)].text;
  std::vector<std::size_t> names;
  for (std::size_t i = module; i < tokens.size() && tokens[i].text != "endmodule"; ++i) {
    if (tokens[i].text == label && tokens[i - 1].is_any_of({"defparam", ","}) &&
        tokens[i + 1].text == "." && tokens[i + 3].text == "=")
      names.push_back(i + 2);
  }
  return names;
}

/// For the list of connections or parameters that opens at `open`.
void lower_formals(Editor& editor, std::size_t open) {
  const Tokens& tokens = editor.tokens;
  for (std::size_t i = open + 1; i < tokens.after(open); i = tokens.after(i)) {
    if (tokens[i - 1].text != "." || !tokens[i - 2].is_any_of({"(", ","}) || !tokens[i].is_name())
      continue;
    const std::string actual =
        tokens[i + 1].text == "(" ? "" : fmt::format("({} )", tokens[i].text);
    editor.replace(i, lower_case_name(tokens[i].text) + actual);
  }
}

std::string key_of(const ModuleHeader& entity, const GenericValues& values) {
  std::string key = entity.name;
  for (const ModuleHeader::Parameter& generic : entity.parameters)
    if (const auto value = values.find(generic.name); value != values.end())
      key += fmt::format("|{}={}", generic.name, value->second);
  return key;
}

/// An expression whose value is key_of() the module's parameters.
std::string key_expression(const ModuleHeader& entity) {
  using enum ModuleHeader::Parameter::Type;
  std::string parts = fmt::format("string'(\"{}\")", entity.name);
  for (const auto& [name, type, value] : entity.parameters) {
    const std::string parameter = lower_case_name(name);
    std::string_view format = "%0d";
    if (type == kReal) format = "%.9f";
    if (type == kString) format = "%0s";
    if (type == kBit || type == kVector) format = "%b";
    const std::string shown =
        type == kBoolean ? fmt::format(R"({0}!= 0 && {0}!= "FALSE" && {0}!= "false")", parameter)
                         : parameter;
    parts += fmt::format(R"(, {}== {} ? string'("") : $sformatf("|{}={}", {}))", parameter, kUnset,
                         name, format, shown);
  }
  return fmt::format("{{{}}}", parts);
}

}  // namespace

std::vector<ForeignInstance> find_foreign_instances(const Syntax& syntax,
                                                    const FindModule& find_entity) {
  const Tokens& tokens = syntax.tokens;
  std::vector<ForeignInstance> instances;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!is_instance(tokens, i)) continue;
    if (const ModuleHeader* entity = find_entity(std::string(tokens[i].text))) {
      instances.push_back({entity, i,
                           !entity->parameters.empty() &&
                               (tokens[i + 1].text == "#" || !defparams_of(tokens, i).empty())});
    }
  }
  return instances;
}

void bind(Editor& editor, const ForeignInstance& instance, const std::string& module) {
  const Tokens& tokens = editor.tokens;
  editor.replace(instance.token, lower_case_name(module));
  const std::size_t end = tokens.find({instance.token, tokens.size()}, {";"});
  for (std::size_t i = instance.token; i < end; i = tokens.after(i))
    if (tokens[i].text == "(") lower_formals(editor, i);
  for (const std::size_t name : defparams_of(tokens, instance.token))
    editor.replace(name, to_lower(tokens[name].text));
}

std::string variant_selector(const ModuleHeader& entity, std::span<const Variant> variants) {
  using enum ModuleHeader::Port::Mode;
  std::vector<std::string> parameters;
  parameters.reserve(entity.parameters.size());
  for (const ModuleHeader::Parameter& generic : entity.parameters)
    parameters.push_back(fmt::format("parameter {}= {}", lower_case_name(generic.name), kUnset));

  std::string body =
      fmt::format("localparam string _key = {}; localparam int _variant =", key_expression(entity));
  for (std::size_t i = 0; i < variants.size(); ++i)
    body += fmt::format(" _key == \"{}\" ? {} :", key_of(entity, variants[i].values), i);
  body += " -1;";

  std::vector<std::string> ports;
  for (const ModuleHeader::Port& port : entity.ports) {
    body += fmt::format(" {} wire [", port.mode == kIn    ? "input"
                                      : port.mode == kOut ? "output"
                                                          : "inout");
    for (std::size_t i = 0; i < variants.size(); ++i)
      if (const auto width = variants[i].port_widths.find(port.name);
          width != variants[i].port_widths.end() && width->second > 0)
        body += fmt::format("_variant == {} ? {} : ", i, width->second - 1);
    body += fmt::format("0 : 0] {};", ports.emplace_back(lower_case_name(port.name)));
  }
  for (std::size_t i = 0; i < variants.size(); ++i) {
    body += fmt::format(" if (_variant == {}) begin : vhdl {}entity(.*); end else", i,
                        lower_case_name(variants[i].module));
  }
  return fmt::format("module {}#({}) ({}); {} if (1) $error(\"{}%s\", _key); endmodule\n",
                     lower_case_name(entity.name), fmt::join(parameters, ", "),
                     fmt::join(ports, ", "), body, kRequest);
}

std::set<std::pair<std::string, GenericValues>> missing_variants(
    std::span<const Diagnostic> diagnostics) {
  std::set<std::pair<std::string, GenericValues>> missing;
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::size_t start = diagnostic.message.find(kRequest);
    if (start == std::string::npos) continue;
    const std::vector<std::string_view> fields =
        split(std::string_view(diagnostic.message).substr(start + kRequest.size()), '|');
    GenericValues values;
    for (const std::string_view field : fields)
      if (auto setting = name_and_value(field)) values.insert(*std::move(setting));
    missing.emplace(fields.front(), std::move(values));
  }
  return missing;
}

}  // namespace gamechip::hdl::verilog
