#include "project/ip/catalog.hpp"

#include <algorithm>
#include <array>

#include "hdl/verilog/outline.hpp"
#include "project/ip/families.hpp"
#include "support/embedded_file.hpp"
#include "support/text/text.hpp"

namespace gamechip {
std::span<const EmbeddedFile> vendor_models();
}

namespace gamechip::project::ip {
namespace {

constexpr std::string_view kBuiltIn = "<built-in>/";

std::map<std::string, Model> read_models() {
  std::map<std::string, Model> models;
  for (Model& model : cell_families()) models.emplace(to_lower(model.name), std::move(model));
  for (const EmbeddedFile& file : vendor_models()) {
    const hdl::SourceFile source{std::string(file.name), std::string(file.bytes)};
    const hdl::verilog::Outline outline(source);
    // The attributes and the comment before a module go with it.
    const char* start = source.text.data();
    for (const hdl::verilog::Outline::Span& span : outline.spans) {
      const std::string_view last = outline.tokens[span.range.end - 1].text;
      const char* end = last.data() + last.size();
      models[to_lower(span.unit.name)] = {
          span.unit.name, {std::exchange(start, end), end}, source.name.starts_with("intel/")};
    }
  }
  return models;
}

}  // namespace

const std::map<std::string, Model>& all_models() {
  static const std::map<std::string, Model> kModels = read_models();
  return kModels;
}

const Model* find_model(std::string_view name) {
  const auto found = all_models().find(to_lower(name));
  return found == all_models().end() ? nullptr : &found->second;
}

hdl::SourceFile source_of(const Model& model) {
  // A user's "`default_nettype none" would reach into the model.
  return {fmt::format("{}{}.sv", kBuiltIn, model.name),
          fmt::format("`default_nettype wire\n{}\n", model.verilog)};
}

bool is_built_in(std::string_view file_name) { return file_name.starts_with(kBuiltIn); }

bool looks_like_primitive(std::string_view name) {
  constexpr std::array kPrefixes{
      "altera_", "altddio", "altlvds", "bscan", "bufg", "bufio",    "bufpll",  "cyclone", "dsp48",
      "elvds_",  "fifo18",  "fifo36",  "ibuf",  "iddr", "idelay",   "iserdes", "lpm_",    "mmcme",
      "obuf",    "oser",    "plle",    "ramb",  "sb_",  "startupe", "tlvds_",  "xadc",    "xpm_"};
  const std::string lower = to_lower(name);
  return std::ranges::any_of(kPrefixes,
                             [&](const char* start) { return lower.starts_with(start); });
}

}  // namespace gamechip::project::ip
