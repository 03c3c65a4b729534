#include "project/project_file.hpp"

#include <pugixml.hpp>

#include <algorithm>

#include "boards/pin_file.hpp"
#include "project/folder.hpp"
#include "support/error.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

class XmlFile {
 public:
  XmlFile(std::string_view text, const std::string& name, const char* root) {
    for (std::size_t end = 0; (end = text.find('\n', end)) != std::string_view::npos; ++end)
      line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      throw InputError("{}: {}", place_in_file(name, line_at(result.offset)),
                       to_lower(result.description()));
    }
    if (!document_.child(root)) throw InputError("{} holds no <{}>", printable(name), root);
  }

  pugi::xml_node root() const { return document_.document_element(); }
  int line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }

 private:
  int line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
  }

  pugi::xml_document document_;
  std::vector<std::ptrdiff_t> line_ends_;
};

/// The value of a child such as <Option Name="Part" Val="xc7a35tcpg236-1"/>.
std::string vivado_value(pugi::xml_node parent, const char* tag, const char* key) {
  return parent.find_child_by_attribute(tag, "Name", key).attribute("Val").value();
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

void read_vivado_config(pugi::xml_node config, ProjectFile& project) {
  project.top = vivado_value(config, "Option", "TopModule");
  for (const pugi::xml_node define : config.children("Verilog_Define")) {
    project.macros.push_back(
        fmt::format("{}={}", define.attribute("Name").value(), define.attribute("Val").value()));
  }
  for (const pugi::xml_node generic : config.children("Generic"))
    project.parameters.emplace_back(generic.attribute("Name").value());
}

ProjectFile parse_xpr(std::string_view text, const std::string& name) {
  const XmlFile xml(text, name, "Project");
  const std::string stem = std::filesystem::path(name).stem();
  ProjectFile project{.part = vivado_value(xml.root().child("Configuration"), "Option", "Part")};
  // The first run is the design's own. It names the set of constraints that is in use.
  const std::string_view constraints =
      xml.root().child("Runs").child("Run").attribute("ConstrsSet").value();

  for (const pugi::xml_node set : xml.root().child("FileSets").children("FileSet")) {
    const std::string_view type = set.attribute("Type").value();
    const bool is_active = constraints.empty() || constraints == set.attribute("Name").value();
    if (type == "DesignSrcs") {
      read_vivado_config(set.child("Config"), project);
    } else if (type != "BlockSrcs" && !(type == "Constrs" && is_active)) {
      continue;
    }
    for (const pugi::xml_node file : set.children("File")) {
      project.entries.push_back(
          {expand_vivado_path(file.attribute("Path").value(), stem), xml.line_of(file),
           vivado_value(file.child("FileInfo"), "Attr", "UserDisabled") == "1",
           vivado_value(file.child("FileInfo"), "Attr", "IsGlobalInclude") == "1"});
    }
  }
  return project;
}

ProjectFile parse_xise(std::string_view text, const std::string& name) {
  const XmlFile xml(text, name, "project");
  const auto property = [&](const char* key) -> std::string_view {
    const pugi::xml_node node =
        xml.root().child("properties").find_child_by_attribute("xil_pn:name", key);
    return node.attribute("xil_pn:value").value();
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

  for (const pugi::xml_node file : xml.root().child("files").children("file")) {
    if (!file.find_child_by_attribute("association", "xil_pn:name", "Implementation").empty())
      project.entries.push_back({file.attribute("xil_pn:name").value(), xml.line_of(file)});
  }
  return project;
}

ProjectFile parse_gprj(std::string_view text, const std::string& name) {
  // Gowin writes version="1" in the XML declaration, which pugixml passes over.
  const XmlFile xml(text, name, "Project");
  ProjectFile project{.part = xml.root().child("Device").attribute("pn").value()};
  for (const pugi::xml_node file : xml.root().child("FileList").children("File")) {
    project.entries.push_back({file.attribute("path").value(), xml.line_of(file),
                               !file.attribute("enable").as_bool(true)});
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
