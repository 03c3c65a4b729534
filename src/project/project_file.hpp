// What a vendor's project file says: Vivado's .xpr, ISE's .xise, Quartus's .qpf and .qsf, Gowin's
// .gprj, and Tiny Tapeout's info.yaml.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gamechip::project {

struct ProjectFile {
  static constexpr std::uint64_t kMaxBytes = 8 << 20;
  static constexpr std::size_t kMaxPaths = 5'000;

  struct Entry {
    std::string path;  ///< As the file gives it, from the file's own folder.
    int line = 0;
    bool is_disabled = false;  ///< The user has left it out of the design.
    bool is_global = false;    ///< Every Verilog file is taken to include it.
  };

  // These are empty unless the file states them.
  std::string top;
  std::string part;
  std::vector<Entry> entries;           ///< The sources, cores and pin files.
  std::vector<std::string> macros;      ///< "NAME" or "NAME=VALUE", for Verilog.
  std::vector<std::string> parameters;  ///< The names of those of the top module that it sets.
};

bool is_project_file(const std::filesystem::path& path);

/// `name` stands for the file in messages, and its extension gives the format. A .qpf lists only
/// the .qsf of its current revision. Throws InputError.
ProjectFile parse_project_file(std::string_view text, const std::string& name);

}  // namespace gamechip::project
