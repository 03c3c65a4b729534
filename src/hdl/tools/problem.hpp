// What is wrong with a design, in words for a beginner.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/error.hpp"

namespace gamechip::hdl {

/// A line of a user's file.
struct Place {
  std::string file;  ///< SourceFile::name; empty if no file is to blame.
  int line = 0;      ///< From 1; 0 if no line is to blame.

  auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Problem {
  enum class Severity : std::uint8_t { kError, kWarning };

  /// A word that scripts can rely on, such as "syntax" or "latch"; docs/players/README.md lists
  /// them.
  std::string kind;
  Place place;
  std::string message;  ///< Lower case, with no full stop, and names in `backquotes`.
  std::string fix;      ///< What will probably help, in the same manner. It may be empty.
  Severity severity = Severity::kError;

  bool is_error() const { return severity == Severity::kError; }
  /// "player.v:12: error: ...", and the fix on an indented line. It is safe for a terminal.
  std::string describe() const;

  auto operator<=>(const Problem&) const = default;  // NOLINT(modernize-use-nullptr)
};

using Problems = std::vector<Problem>;

bool has_errors(std::span<const Problem> problems);

/// The design is at fault, and not the computer: this covers its passing any limit, too. A fault
/// of the computer is always a ComputerFault or a MissingTool.
class DesignError : public Error {
 public:
  /// At least one of them is an error. what() describes them all.
  explicit DesignError(Problems problems);
  explicit DesignError(Problem problem) : DesignError(Problems{std::move(problem)}) {}

  const Problems& problems() const { return problems_; }

 private:
  Problems problems_;
};

/// For a construct that is good Verilog or VHDL, but cannot be built faithfully.
DesignError unsupported(const Place& place, std::string message, std::string fix);

}  // namespace gamechip::hdl
