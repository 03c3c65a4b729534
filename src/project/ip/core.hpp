// A core from Xilinx's catalogue, as Vivado's .xci or ISE's .xco describes it.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "hdl/tools/source_file.hpp"

namespace gamechip::project::ip {

/// Whether the name ends in .xci or .xco.
bool is_core_file(std::string_view file_name);

/// The functions that return a setting throw DesignError if it is absent or of another form.
struct Core {
  std::string file;
  std::string type;  ///< Such as "blk_mem_gen".
  bool is_from_ise = false;
  std::map<std::string, std::string, std::less<>> settings;  ///< By name in lower case.

  /// As it is written, or empty.
  std::string_view text(std::string_view name) const;
  /// In lower case, or empty.
  std::string choice(std::string_view name) const;
  /// False if it is absent, as it is in older versions of the core.
  bool flag(std::string_view name) const { return choice(name) == "true"; }
  /// A width, a depth or a factor, which is at least 1.
  std::size_t count(std::string_view name) const;
  /// A decimal number, as a real number in Verilog.
  std::string real(std::string_view name) const;
  /// A name for a port.
  std::string identifier(std::string_view name) const;

  /// Throws unless the setting is absent or has one of these values, in lower case.
  void require(std::string_view name, std::initializer_list<std::string_view> modelled) const;
  hdl::DesignError bad_setting(std::string_view name) const;
};

/// Reads XML or JSON from a .xci, or the commands of a .xco. Throws DesignError.
Core read_core(const hdl::SourceFile& file);

}  // namespace gamechip::project::ip
