// The tools that scripts/packages/pinned.txt pins to one version of conda-forge's.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace gamechip {

struct Pin {
  std::string_view package;
  std::string_view version;
  std::vector<std::string_view> programs;  ///< The first one tells the package's version.

  /// Where the programs may be installed, in the order of search: in $GAMECHIP_TOOLS alone if that
  /// is set, or else in the user's data folder and behind the link `pinned-tools`, which the
  /// scripts put beside build/gamechip.
  std::vector<std::filesystem::path> program_folders() const;
};

/// The pin of the package that a program belongs to, if the program is pinned.
std::optional<Pin> pin_of(std::string_view program);

/// Installs the pinned tools that are not yet in $GAMECHIP_TOOLS or the user's data folder. The
/// installer talks to the user on this process's standard input and error. Throws MissingTool.
void install_pinned_tools();

}  // namespace gamechip
