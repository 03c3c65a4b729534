// Whose each file of a class is, by the names that Canvas and Moodle give, or else by its own.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "lab/grading/intake/entries.hpp"

namespace gamechip::grading {

struct Owner {
  std::string name;
  std::string id;  ///< The course site's; empty for a plain file or folder.

  bool operator<(const Owner& other) const {
    return std::tie(name, id) < std::tie(other.name, other.id);
  }
};

struct Claim {
  Owner owner;
  Route route;  ///< As the student named it. Empty for the student's folder itself.
  bool late = false;
  std::uint64_t upload = 0;  ///< Canvas's file id, which is higher for a later upload.
};

/// Reads "lastfirst[_LATE]_<user>_<file id>_<name>" and "Full Name_<id>_assignsubmission_file".
std::optional<Claim> claim_by_site(std::string_view name);

class Ownership {
 public:
  /// Takes the route of everything in the class. A folder's ends with an empty name.
  explicit Ownership(std::span<const Route> routes);

  /// Nothing for a file that is nobody's, and for a folder that only holds students' work.
  std::optional<Claim> claim(const Entry& entry) const;

 private:
  void survey(const Route& folder, std::span<const Route> routes);
  std::optional<Claim> true_site_claim(std::string_view name) const;

  std::set<Owner> false_owners_;  // Of plain names that only have the form of Canvas's.
  std::set<Route> wrappers_;      // The folders in which each name is a student's.
  std::set<std::string, std::less<>> plain_owners_;
};

}  // namespace gamechip::grading
