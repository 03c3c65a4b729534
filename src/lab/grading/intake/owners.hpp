// Whose a file of a download is, as far as its name tells.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>

#include "support/archive/entries.hpp"

namespace gamechip::grading {

/// The course site that made a download or a roster.
enum class Site : std::uint8_t { kCanvas, kMoodle, kClassroom, kNone };

/// The words of `--from`, in the order of Site.
inline constexpr std::array<std::string_view, 4> kSiteNames{"canvas", "moodle", "classroom",
                                                            "folders"};

/// A student or a group, as the download names them.
struct Owner {
  std::string name;
  std::string id;  ///< Empty unless Canvas or Moodle gave one.

  /// "name (id)", for messages.
  std::string label() const {
    return id.empty() || name.ends_with(id) ? name : name + " (" + id + ')';
  }

  bool operator<(const Owner& other) const {
    return std::tie(name, id) < std::tie(other.name, other.id);
  }
};

/// Tells whether the roster has a student or a team of this name. It is empty if there is no
/// roster.
using RosterTest = std::function<bool(std::string_view)>;

struct Claim {
  Owner owner;
  Route route;  ///< As the student named it. Empty for the student's folder itself.
  bool late = false;
  std::uint64_t upload = 0;  ///< Canvas's file id, which is higher for a later upload.
};

}  // namespace gamechip::grading
