#include "project/project_file.hpp"

#include <algorithm>

#include "boards/pin_file.hpp"
#include "project/folder.hpp"
#include "support/error.hpp"
#include "support/markup/markup.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

Markup root_of(std::string_view text, const std::string& name, const char* root) try {
  Markup element = parse_xml(text)[root];
  if (!element) throw InputError("{} holds no <{}>", printable(name), root);
  return element;
} catch (const MarkupError& error) {
  throw InputError("{}: {}", place_in_file(name, error.line), error.what());
}

/// The value of a child such as <Option Name="Part" Val="xc7a35tcpg236-1"/>.
std::string vivado_value(const Markup& parent, const char* tag, const char* key) {
  return parent.lookup(tag, "@Name", key, "@Val");
}

std::string expand_vivado_path(std::string path, const std::string& project) {
  for (const auto& [variable, folder] : {std::pair<std::string_view, std::string>{"$PPRDIR", "."},
                                         {"$PSRCDIR", project + ".srcs"},
                                         {"$PSIMDIR", project + ".sim"},
                                         {"$PGENDIR", project + ".gen"}}) {
    if (path.starts_with(variable)) path.replace(0, variable.size(), folder);
  }
  return path;
}

void read_vivado_config(const Markup& config, ProjectFile& project) {
  project.top = vivado_value(config, "Option", "TopModule");
  for (const Markup& item : config.children) {
    if (item.name == "Verilog_Define")
      project.macros.push_back(fmt::format("{}={}", item["@Name"].text, item["@Val"].text));
    if (item.name == "Generic") project.parameters.push_back(item["@Name"].text);
  }
}

ProjectFile parse_xpr(std::string_view text, const std::string& name) {
  const Markup root = root_of(text, name, "Project");
  const std::string stem = std::filesystem::path(name).stem();
  ProjectFile project{.part = vivado_value(root["Configuration"], "Option", "Part")};
  // The first run is the design's own. It names the set of constraints that is in use.
  const std::string& constraints = root["Runs"]["Run"]["@ConstrsSet"].text;

  for (const Markup& set : root["FileSets"].children) {
    const std::string& type = set["@Type"].text;
    const bool is_active = constraints.empty() || constraints == set["@Name"].text;
    if (type == "DesignSrcs") {
      read_vivado_config(set["Config"], project);
    } else if (type != "BlockSrcs" && !(type == "Constrs" && is_active)) {
      continue;
    }
    for (const Markup& file : set.children) {
      if (file.name != "File") continue;
      project.entries.push_back({expand_vivado_path(file["@Path"].text, stem), file.line,
                                 vivado_value(file["FileInfo"], "Attr", "UserDisabled") == "1",
                                 vivado_value(file["FileInfo"], "Attr", "IsGlobalInclude") == "1"});
    }
  }
  return project;
}

ProjectFile parse_xise(std::string_view text, const std::string& name) {
  const Markup root = root_of(text, name, "project");
  const auto property = [&](const char* key) -> std::string_view {
    return root["properties"].lookup("property", "@xil_pn:name", key, "@xil_pn:value");
  };
  ProjectFile project{.part = fmt::format("{}{}{}", property("Device"), property("Package"),
                                          property("Speed Grade"))};
  // "Module|top", or "Architecture|top|Behavioral".
  if (const auto top = split(property("Implementation Top"), '|'); top.size() > 1)
    project.top = top[1];
  for (const std::string_view macro : split(property("Verilog Macros"), '|')) {
    if (!macro.empty()) project.macros.emplace_back(macro);
  }
  for (const std::string_view setting : words_of(property("Generics, Parameters")))
    project.parameters.emplace_back(setting.substr(0, setting.find('=')));

  for (const Markup& file : root["files"].children) {
    if (!file.lookup("association", "@xil_pn:name", "Implementation", "@xil_pn:name").empty())
      project.entries.push_back({file["@xil_pn:name"].text, file.line});
  }
  return project;
}

ProjectFile parse_gprj(std::string_view text, const std::string& name) {
  const Markup root = root_of(text, name, "Project");
  ProjectFile project{.part = root["Device"]["@pn"].text};
  for (const Markup& file : root["FileList"].children) {
    if (file.name == "File")
      project.entries.push_back({file["@path"].text, file.line, file["@enable"].text == "0"});
  }
  return project;
}

ProjectFile parse_qpf(std::string_view text, const std::string& name) {
  int line = 0;
  for (const std::string_view statement : split(text, '\n')) {
    ++line;
    auto setting = name_and_value(statement);
    if (!setting || setting->first != "project_revision") continue;
    std::erase(setting->second, '"');
    return {.entries = {{setting->second + ".qsf", line}}};
  }
  return {.entries = {{std::filesystem::path(name).stem().string() + ".qsf"}}};
}

/// A .qsf or an info.yaml, each of which is its own pin file.
ProjectFile parse_settings(std::string_view text, const std::string& name,
                           boards::PinFormat format) {
  const boards::PinFile settings = boards::parse_pin_file(text, format, name);
  ProjectFile project{.top = settings.top,
                      .part = settings.part,
                      .entries = {{std::filesystem::path(name).filename()}}};
  for (const boards::GlobalAssignment& global : settings.globals) {
    if (global.name == "VERILOG_MACRO") project.macros.push_back(global.value);
    if (global.name == "PARAMETER") project.parameters.push_back(global.value);
    if (global.name.ends_with("_FILE") && global.name.find("TEST_BENCH") == std::string::npos)
      project.entries.push_back({global.value, static_cast<int>(global.line)});
  }
  return project;
}

ProjectFile parse_any(std::string_view text, const std::string& name) {
  const std::string extension = extension_of(name);
  if (extension == ".xpr") return parse_xpr(text, name);
  if (extension == ".xise") return parse_xise(text, name);
  if (extension == ".gprj") return parse_gprj(text, name);
  if (extension == ".qpf") return parse_qpf(text, name);
  return parse_settings(
      text, name, extension == ".qsf" ? boards::PinFormat::kQsf : boards::PinFormat::kTinyTapeout);
}

}  // namespace

bool is_project_file(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".xpr" || extension == ".xise" || extension == ".gprj" ||
         extension == ".qpf" || extension == ".qsf" ||
         boards::pin_format_of(path) == boards::PinFormat::kTinyTapeout;
}

ProjectFile parse_project_file(std::string_view text, const std::string& name) {
  ProjectFile project = parse_any(text, name);
  if (project.entries.size() > ProjectFile::kMaxPaths)
    throw InputError("{} lists more than {} files", printable(name), ProjectFile::kMaxPaths);
  return project;
}

}  // namespace gamechip::project
