// The readers of vendors' cores, and of their memories' contents.

#include <fmt/format.h>

#include <array>

#include "project/ip/contents.hpp"
#include "project/ip/core_modules.hpp"
#include "project/ip/linker.hpp"
#include "readers/readers.hpp"
#include "support/files/files.hpp"

namespace gamechip::test {
namespace {

namespace ip = project::ip;

hdl::SourceFile vendor_file(const std::string& name, std::string_view bytes) {
  return {name, decode_text(bytes, name)};
}

Samples mif_samples() {
  return {
      "-- A sprite\nWIDTH = 6;\nDEPTH = 16;\nADDRESS_RADIX = UNS;\nDATA_RADIX = DEC;\n"
      "CONTENT BEGIN\n[0..15] : 1 2; % stripes %\n3 : -1 7;\nEND;\n"};
}

std::string read_mif_file(std::string_view bytes) {
  return ip::read_mif(vendor_file("a.mif", bytes)).text();
}

Samples intel_hex_samples() { return {":020000020001FB\n:040001000ABC012311\n:00000001FF\n"}; }

std::string read_intel_hex_file(std::string_view bytes) {
  return ip::read_intel_hex(vendor_file("a.hex", bytes), 12).text();
}

Samples coe_samples() {
  return {
      "; A sprite\nmemory_initialization_radix=16;\nmemory_initialization_vector=\n0f0,\nabc 1;\n"};
}

std::string read_coe_file(std::string_view bytes) {
  ip::Contents contents(12, 8, {});
  ip::read_coe(vendor_file("a.coe", bytes), contents);
  return contents.text();
}

Samples binary_words_samples() { return {"000011110000\n101010111100\n1\n"}; }

std::string read_binary_words_file(std::string_view bytes) {
  ip::Contents contents(12, 8, {});
  ip::read_binary_words(vendor_file("a.mif", bytes), contents);
  return contents.text();
}

std::string module_of(const hdl::SourceFile& file) {
  const ip::Core core = ip::read_core(file);
  const auto made = ip::write_module(core, "core", {{"core.mif", "1\n0\n"}});
  return made ? made->model.verilog : core.type;
}

std::string read_xci_file(std::string_view bytes) { return module_of(vendor_file("a.xci", bytes)); }
std::string read_xco_file(std::string_view bytes) { return module_of(vendor_file("a.xco", bytes)); }

Samples megafunction_samples() {
  return {
      "module top(input c, output [5:0] q);\nALTSYNCRAM r(.clock0(c), .q_a(q));\n"
      "defparam r.WIDTH_A = 6, r.init_file = \"a.mif\";\nBUFG g[1:0](.I(c));\n"
      "(* ram_init_file = \"a.mif\" *) reg [5:0] m[0:15];\nendmodule\n"};
}

Samples vhdl_megafunction_samples() {
  return {
      "entity top is port (c : in bit); end;\narchitecture a of top is\nsignal m : words;\n"
      "attribute ram_init_file of m : signal is \"a.mif\";\nbegin\n"
      "r : altsyncram generic map (width_a => 6, init_file => \"a.mif\") port map (clock0 => c);\n"
      "g : unisim.vcomponents.BUFG port map (I => c);\nend;\n"};
}

std::string link_design(const hdl::SourceFile& top) {
  hdl::Sources sources{top, {"a.mif", mif_samples().front()}};
  const std::vector<hdl::Unit> units = hdl::units_in(sources.front());
  if (units.empty()) return {};
  const ip::Linkage linkage = ip::link_models(sources, units.front());
  return fmt::format("{} {} {}", linkage.instances.size(), sources.size(), sources[1].text);
}

std::string link_verilog(std::string_view bytes) { return link_design(vendor_file("a.v", bytes)); }
std::string link_vhdl(std::string_view bytes) { return link_design(vendor_file("a.vhd", bytes)); }

const std::array kVendorReaders{
    Reader{"mif", true, mif_samples, read_mif_file},
    Reader{"intel_hex", true, intel_hex_samples, read_intel_hex_file},
    Reader{"coe", true, coe_samples, read_coe_file},
    Reader{"binary_words", true, binary_words_samples, read_binary_words_file},
    Reader{"xci", true, [] { return files_ending(".xci"); }, read_xci_file},
    Reader{"xco", true, [] { return files_ending(".xco"); }, read_xco_file},
    Reader{"megafunctions", true, megafunction_samples, link_verilog},
    Reader{"vhdl_megafunctions", true, vhdl_megafunction_samples, link_vhdl},
};

}  // namespace

std::span<const Reader> vendor_readers() { return kVendorReaders; }

}  // namespace gamechip::test
