// Chooses a design among a folder's files: its project file, top module, pin files and board.
#pragma once

#include <optional>
#include <vector>

#include "boards/board.hpp"
#include "boards/pin_file.hpp"
#include "hdl/sources.hpp"
#include "project/config.hpp"
#include "project/folder.hpp"
#include "project/project.hpp"
#include "project/top_choice.hpp"

namespace gamechip::project {

struct Selection {
  Config config;
  std::string title;
  hdl::Unit top;
  hdl::Sources sources;
  std::vector<PinSource> pin_files;    ///< They are of one format. There may be none.
  std::optional<boards::Board> board;  ///< Nothing if it is not one that we know.
};

/// Fills in the title, top, board, choices and warnings of `project` as it goes. Throws
/// hdl::DesignError if nothing fits or the user must choose, and InputError.
Selection select_design(const Folder& folder, const Options& options, Project& project);

/// Whether the folder has a pin file, or its repository has one for a design in the folder. Throws
/// as select_design() does.
bool has_pin_file(const Folder& folder);

}  // namespace gamechip::project
