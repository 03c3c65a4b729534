// A lab, as its file describes it. docs/teaching/labs.md has the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "hdl/equivalence/specification.hpp"
#include "lab/modules/module.hpp"
#include "support/toml/table.hpp"

namespace gamechip {
class Machine;
}

namespace gamechip::lab {

inline constexpr int kLabVersion = 1;

/// A submission must behave as a reference does.
struct ModuleLab {
  /// The reference with one set of its parameters.
  struct Case {
    Reference reference;
    hdl::Specification specification;
  };

  struct Budget {
    std::optional<std::uint64_t> luts;
    std::optional<std::uint64_t> flip_flops;
    double penalty = 1;  ///< The share of its points that a larger design loses.
  };

  std::vector<Case> cases;
  std::vector<std::filesystem::path> reference_files;  ///< None if it is built in or compiled.
  std::vector<std::string> forbidden;
  std::optional<Budget> budget;
  std::size_t depth = 0;
};

/// A submission is a project, which must pass scripts on a board.
struct BoardLab {
  struct Script {
    std::string title;
    std::filesystem::path file;
    std::string text;
    bool is_hidden = false;  ///< It is left out of the students' bundle.
  };

  std::string board;
  std::string top;
  std::string pins;
  std::vector<Script> scripts;
};

/// A submission is a player, which is marked by a rubric.
struct PlayerLab {
  const Machine* machine = nullptr;
  std::optional<std::filesystem::path> rubric;
};

/// A share of the points, which needs all of some checks to pass. A check is an output or a script,
/// by its place among the lab's.
struct Part {
  std::string name;
  double points = 0;
  std::vector<std::size_t> checks;
};

/// The name of the only part of a lab that gives no credit by output.
inline constexpr const char* kWholeBehaviour = "behaviour";

struct Lab {
  TomlTable file;
  std::filesystem::path path;
  std::filesystem::path folder;  ///< The files that it names are found from here.
  std::string title;
  std::variant<ModuleLab, BoardLab, PlayerLab> task;
  std::vector<Part> parts;  ///< None for a player.
  hdl::Sources given;       ///< Every submission may use these.
  std::optional<std::uint64_t> seed;
  double late_penalty = 0;
  /// A digest of all that a submission's checks depend on, which leaves out the points.
  std::string conditions;
};

/// Reads a lab and builds its reference. Throws InputError for a fault in either, and otherwise as
/// JobRunner::run() does.
Lab read_lab(const std::filesystem::path& path, const hdl::JobRunner& runner);

/// The file that a key names, which must be there. Throws InputError.
std::filesystem::path named_file(const TomlTable& table, std::string_view key,
                                 const std::string& name, const std::filesystem::path& folder);

}  // namespace gamechip::lab
