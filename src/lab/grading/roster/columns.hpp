// Which kind of roster a row of headings belongs to, and what each of its columns holds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/grading/roster/roster.hpp"

namespace gamechip::grading {

/// Each list has the indexes of the columns of one kind.
struct RosterColumns {
  using Indexes = std::vector<std::size_t>;

  Indexes name;  ///< The whole name, or the first name and then the last.
  Indexes ids;
  Indexes numbers;
  Indexes team;  ///< Several only if they divide the class alike.
  Indexes groups;
  Indexes section;
  Indexes members;  ///< "Members", or "Member 1" and so on.
};

/// How many of the row's cells are headings of students' names or ids.
std::size_t count_known_headings(const CsvRow& row);

/// Fills in what the roster's headings and rows tell of its kind. Throws InputError.
RosterColumns identify_columns(ClassRoster& roster, const std::optional<std::string>& teams);

}  // namespace gamechip::grading
