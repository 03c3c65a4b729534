#include "project/ip/core.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "hdl/elaboration.hpp"
#include "support/markup/markup.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

hdl::DesignError unreadable(const hdl::SourceFile& file, int line, std::string_view why) {
  return hdl::DesignError(hdl::Problem{"syntax",
                                       {file.name, line},
                                       fmt::format("this core's file cannot be read: {}", why),
                                       "generate the core again"});
}

/// From "xilinx.com:ip:clk_wiz:6.0".
std::string type_in(std::string_view reference) {
  const std::vector<std::string_view> parts = split(reference, ':');
  return std::string(parts.size() == 4 ? parts[2] : "");
}

void read_xml_core(const hdl::SourceFile& file, Core& core) try {
  const Markup document = parse_xml(file.text);
  const Markup& instance =
      document["spirit:design"]["spirit:componentInstances"]["spirit:componentInstance"];
  core.type = instance["spirit:componentRef"]["@spirit:name"].text;
  for (const Markup& value : instance["spirit:configurableElementValues"].children) {
    constexpr std::string_view kPrefix = "PARAM_VALUE.";
    const std::string& name = value["@spirit:referenceId"].text;
    if (name.starts_with(kPrefix))
      core.settings[to_lower(name.substr(kPrefix.size()))] = trim(value.text);
  }
} catch (const MarkupError& error) {
  throw unreadable(file, error.line, error.what());
}

void read_json_core(const hdl::SourceFile& file, Core& core) try {
  const nlohmann::json root = nlohmann::json::parse(file.text);
  const nlohmann::json& instance = root.at("ip_inst");
  core.type = type_in(instance.at("component_reference").get<std::string>());
  for (const auto& setting : instance.at("parameters").at("component_parameters").items())
    core.settings[to_lower(setting.key())] = setting.value().at(0).at("value").get<std::string>();
} catch (const nlohmann::json::parse_error& error) {
  const auto breaks = std::ranges::count(std::string_view(file.text).substr(0, error.byte), '\n');
  throw unreadable(file, 1 + static_cast<int>(breaks), "it is not valid JSON");
} catch (const nlohmann::json::exception&) {
  throw unreadable(file, 1, "it lacks the core's type or its parameters");
}

/// "SELECT Block_Memory_Generator xilinx.com:ip:blk_mem_gen:7.3", or the older
/// "SELECT Block_Memory_Generator family Xilinx,_Inc. 4.3".
std::string selected_type(const std::vector<std::string_view>& words) {
  if (words.size() == 3) return type_in(words[2]);
  const std::string title = to_lower(words[1]);
  return title == "block_memory_generator"         ? "blk_mem_gen"
         : title == "distributed_memory_generator" ? "dist_mem_gen"
         : title == "clocking_wizard"              ? "clk_wiz"
                                                   : title;
}

void read_ise_core(const hdl::SourceFile& file, Core& core) {
  core.is_from_ise = true;
  for (const std::string_view line : split(file.text, '\n')) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() < 2) continue;
    if (words[0] == "SELECT") core.type = selected_type(words);
    if (words[0] != "CSET") continue;
    if (auto setting = name_and_value(line.substr(words[0].size())))
      core.settings.insert_or_assign(setting->first, setting->second);
  }
}

}  // namespace

bool is_core_file(std::string_view file_name) {
  const std::string name = to_lower(file_name);
  return name.ends_with(".xci") || name.ends_with(".xco");
}

std::string_view Core::text(std::string_view name) const {
  const auto found = settings.find(name);
  return found == settings.end() ? std::string_view() : found->second;
}

std::string Core::choice(std::string_view name) const { return to_lower(text(name)); }

std::size_t Core::count(std::string_view name) const {
  constexpr std::uint64_t kLargest = 1 << 24;
  const std::uint64_t value = parse_unsigned(text(name)).value_or(0);
  if (value == 0 || value > kLargest) throw bad_setting(name);
  return value;
}

std::string Core::real(std::string_view name) const {
  const std::optional<Amount> amount = parse_amount(text(name));
  if (!amount || !amount->unit.empty()) throw bad_setting(name);
  return fmt::format("{:f}", amount->number);
}

std::string Core::identifier(std::string_view name) const {
  const std::string_view word = text(name);
  if (!hdl::is_plain_name(word) || std::isdigit(word.front()) != 0) throw bad_setting(name);
  return std::string(word);
}

void Core::require(std::string_view name, std::initializer_list<std::string_view> modelled) const {
  if (text(name).empty() || std::ranges::count(modelled, choice(name)) > 0) return;
  throw hdl::unsupported(
      {file},
      fmt::format("the model of `{}` lacks the setting `{}` = {}", type, name, quote(text(name))),
      "configure the core without it");
}

hdl::DesignError Core::bad_setting(std::string_view name) const {
  return hdl::DesignError(hdl::Problem{
      "syntax",
      {file},
      text(name).empty() ? fmt::format("the setting `{}` is missing", name)
                         : fmt::format("the setting `{}` cannot be {}", name, quote(text(name))),
      "generate the core again"});
}

Core read_core(const hdl::SourceFile& file) {
  Core core{.file = file.name};
  if (to_lower(file.name).ends_with(".xco"))
    read_ise_core(file, core);
  else if (trim(file.text).starts_with('{'))
    read_json_core(file, core);
  else
    read_xml_core(file, core);
  if (core.type.empty()) throw unreadable(file, 1, "it names no core");
  core.type = printable(core.type);
  return core;
}

}  // namespace gamechip::project::ip
