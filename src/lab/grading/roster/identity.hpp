// Says which student or team of a roster one name in a download stands for.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "lab/grading/roster/directory.hpp"

namespace gamechip::grading {

struct Identity {
  enum class Basis : std::uint8_t { kNone, kName, kId, kNameAndId, kIdAlone, kTeam, kAssigned };

  Basis basis = Basis::kNone;
  StudentSet students;
  std::string team;   ///< Set if the download says that this is a group's work.
  std::string doubt;  ///< Why the basis is kNone.
};

class Identifier {
 public:
  /// `owners` are all those of the download, which is from `site`.
  Identifier(const ClassRoster& roster, const Directory& directory, Site site,
             std::span<const Owner> owners);

  Identity identify(const Owner& owner) const;

  /// For a name that carries no site's id: a login, a student's name, a number or a team.
  Identity identify_plain(std::string_view name) const;

 private:
  bool ids_are_the_sites(std::span<const Owner> owners) const;
  Identity identify_canvas(const Owner& owner) const;
  Identity identify_moodle(const Owner& owner) const;
  Identity identify_student(std::string_view name, std::string_view id) const;
  Identity either(Identity student, std::string_view name) const;

  const ClassRoster& roster_;
  const Directory& directory_;
  Site site_;
  bool compare_ids_;
  bool all_have_dashes_;  // As the names of Moodle 3's copies of groups' work do.
};

}  // namespace gamechip::grading
