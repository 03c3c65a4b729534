#include "fpga/synthesis/translation.hpp"

#include <fmt/format.h>

#include "fpga/synthesis/sources.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kTranslation = R"(hierarchy -top {top}
proc
tribuf
opt -nosdff -nodffe
memory -nomap
opt_clean
write_verilog -noattr -noparallelcase {top}.v
{synthesis}
check -assert
)";

}  // namespace

void translate_to_verilog(Build& build, const std::filesystem::path& folder,
                          std::string_view synthesis, const Narrator& narrate) {
  const Project& project = build.project;
  narrate(fmt::format("Translating the sources to Verilog for {}", build.vendor_tool));
  const std::string script = yosys_reading(project, write_all_sources(project, folder), folder) +
                             fmt::format(kTranslation, fmt::arg("top", project.named("_top")),
                                         fmt::arg("synthesis", synthesis));
  build.size = synthesize(folder, project.named("_yosys"), script);
}

}  // namespace gamechip::fpga
