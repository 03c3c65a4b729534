// What each column of a roster holds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/grading/intake/class_roster.hpp"
#include "support/csv.hpp"

namespace gamechip::grading {

enum class Column : std::uint8_t {
  kOther,
  kName,
  kFirstName,
  kLastName,
  kId,
  kTeam,
  kOneOfTeam,  ///< "Member 1".
  kWholeTeam,
  kMemberOrNote,  ///< Without a heading, after lists of whole teams.
};

/// How many of the row's cells are known headings; 0 unless one of them says who a student is.
std::ptrdiff_t known_headings(const CsvRow& row);

/// Such as "n/a" or "solo", in the place of a team or a partner.
bool means_none(std::string_view cell);

class RosterColumns {
 public:
  /// The rows settle what the headings leave open.
  RosterColumns(const CsvRow& headings, std::span<const CsvRow> rows);

  /// The indexes of the columns of one kind.
  std::vector<std::size_t> holding(Column kind) const;

  /// One student, or a whole team. Throws InputError if the row can be read in two ways.
  std::vector<Member> members_in(const CsvRow& row) const;

 private:
  void survey_lists(std::span<const CsvRow> rows, const std::vector<bool>& filled);
  void refuse_stray_cell(const CsvRow& row) const;
  std::vector<Member> team_in(const CsvRow& row, std::string team) const;
  std::string name_in(const CsvRow& row) const;
  std::vector<std::string> all(const CsvRow& row, Column kind) const;
  std::string first(const CsvRow& row, Column kind) const;

  const CsvRow& headings_;
  std::vector<Column> kinds_;
  std::optional<std::size_t> team_;
  std::size_t headed_ = 0;  ///< The columns up to the last that has a heading.
  bool has_first_names_ = false;
  bool commas_in_names_ = false;
};

}  // namespace gamechip::grading
