// Looks up the students of a roster by the names and numbers that a download may have for them.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lab/grading/roster/roster.hpp"

namespace gamechip::grading {

/// Indexes in ClassRoster::students.
using StudentSet = std::set<std::size_t>;

struct Team {
  std::string name;
  StudentSet members;
  bool is_stated = false;  ///< Otherwise it is only a group.
};

class Directory {
 public:
  explicit Directory(const ClassRoster& roster);

  /// Case, accents, punctuation and whether the family name comes first make no difference.
  StudentSet named(std::string_view name) const;
  /// By any id, or by the part of an address before the "@". Only case makes no difference.
  StudentSet with_id(std::string_view id) const;
  /// The same, but punctuation makes no difference either.
  StudentSet with_id_like(std::string_view id) const;
  /// By Student::numbers.
  StudentSet numbered(std::string_view digits) const;
  /// The teams and groups that a download may call this. Canvas makes "112" of "1-12" and "11-2".
  std::vector<const Team*> teams_named(std::string_view name) const;

 private:
  std::map<std::string, StudentSet> by_name_;
  std::map<std::string, StudentSet> by_id_;
  std::map<std::string, StudentSet> by_plain_id_;
  std::map<std::uint64_t, StudentSet> by_number_;
  std::map<std::string, std::map<std::string, Team>> teams_;  // By plain name, then by key.
};

}  // namespace gamechip::grading
