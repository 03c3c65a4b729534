#include "lab/grading/roster/identity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

using Basis = Identity::Basis;

Identity nobody(std::string doubt) { return {.doubt = std::move(doubt)}; }

Identity one_of(StudentSet students, Basis basis) {
  if (students.size() == 1) return {basis, std::move(students)};
  return nobody(students.empty()
                    ? "the roster has no student or team of this name"
                    : fmt::format("it fits {} students of the roster", students.size()));
}

Identity whole(const Team& team) { return {Basis::kTeam, team.members, team.name}; }

bool includes(const StudentSet& some, const StudentSet& others) {
  return std::ranges::all_of(others, [&](std::size_t i) { return some.contains(i); });
}

}  // namespace

Identifier::Identifier(const ClassRoster& roster, const Directory& directory, Site site,
                       std::span<const Owner> owners)
    : roster_(roster),
      directory_(directory),
      site_(site),
      compare_ids_(ids_are_the_sites(owners)),
      all_have_dashes_(std::ranges::all_of(owners, [](const Owner& owner) {
        return owner.id.empty() || owner.name.find('-') != std::string::npos;
      })) {}

/// A plain roster's numbers may be the university's. They are taken for Canvas's unless two names
/// or more show otherwise. Moodle's numbers are seldom copied into a roster, so names must confirm
/// them.
bool Identifier::ids_are_the_sites(std::span<const Owner> owners) const {
  if (roster_.site == site_) return true;
  int agreeing = 0;
  int disagreeing = 0;
  for (const Owner& owner : owners) {
    const StudentSet named = directory_.named(owner.name);
    if (named.empty() || owner.id.empty()) continue;
    const StudentSet numbered = directory_.numbered(owner.id);
    ++(!numbered.empty() && includes(named, numbered) ? agreeing : disagreeing);
  }
  return disagreeing <= std::max(agreeing, 1) && (agreeing > 0 || site_ == Site::kCanvas);
}

Identity Identifier::identify(const Owner& owner) const {
  if (!owner.id.empty())
    return site_ == Site::kMoodle ? identify_moodle(owner) : identify_canvas(owner);
  Identity identity = identify_plain(owner.name);
  const std::vector<const Team*> teams = directory_.teams_named(owner.name);
  const bool by_site = site_ == Site::kMoodle || site_ == Site::kClassroom;
  if (identity.team.empty() || by_site || std::ranges::any_of(teams, &Team::is_stated))
    return identity;
  return nobody(fmt::format("this group may be a whole section; if it is a team, add --teams {}",
                            quote(roster_.groups_heading)));
}

Identity Identifier::identify_plain(std::string_view name) const {
  StudentSet named = directory_.named(name);
  StudentSet by_id = directory_.with_id(name);
  if (site_ == Site::kClassroom && roster_.site == site_) {
    // A repository has its student's user name, so another user name outweighs a name that agrees.
    std::erase_if(named, [&](std::size_t i) { return !roster_.students[i].ids.empty(); });
  } else if (by_id.empty() && named.empty()) {
    by_id = directory_.with_id_like(name);
    by_id.merge(directory_.numbered(name));
  }
  return either(
      by_id.empty() ? one_of(std::move(named), Basis::kName) : one_of(std::move(by_id), Basis::kId),
      name);
}

/// The team of this name if there is one, unless the name is also that of a student outside it.
Identity Identifier::either(Identity student, std::string_view name) const {
  std::vector<const Team*> teams = directory_.teams_named(name);
  if (teams.empty()) return student;
  if (teams.size() > 1)
    std::erase_if(teams, [&](const Team* team) { return team_key(team->name) != team_key(name); });
  if (teams.size() != 1) return nobody("it fits several teams of the roster");
  return includes(teams[0]->members, student.students)
             ? whole(*teams[0])
             : nobody("it fits both a student and another team");
}

Identity Identifier::identify_student(std::string_view name, std::string_view id) const {
  StudentSet named = directory_.named(name);
  if (!compare_ids_) return one_of(std::move(named), Basis::kName);

  StudentSet numbered = directory_.numbered(id);
  if (!numbered.empty()) {
    // A list of ids alone has no name that could disagree.
    const Student& holder = roster_.students[*numbered.begin()];
    const bool agrees = includes(named, numbered) ||
                        (roster_.kind == RosterKind::kPlain && holder.name == holder.ids.front());
    return one_of(std::move(numbered), agrees ? Basis::kNameAndId : Basis::kIdAlone);
  }
  const auto has_other_id = [&](std::size_t i) { return !roster_.students[i].numbers.empty(); };
  if (!named.empty() && std::ranges::all_of(named, has_other_id)) {
    const Student& namesake = roster_.students[*named.begin()];
    return nobody(fmt::format("{} has this name, but the id {}", quote(namesake.name),
                              namesake.numbers.front()));
  }
  std::erase_if(named, has_other_id);
  return one_of(std::move(named), Basis::kName);
}

/// A group's work has the group's name and the id of one of its members.
Identity Identifier::identify_canvas(const Owner& owner) const {
  if (owner.name == "anon_" + owner.id) {
    const Identity listed = one_of(directory_.with_id(owner.id), Basis::kId);
    return listed.students.empty() ? nobody("it is anonymous, so grade it without --roster")
                                   : listed;
  }
  Identity student = identify_student(owner.name, owner.id);
  const std::vector<const Team*> teams =
      directory_.teams_named(owner.name == owner.id ? "" : owner.name);
  if (student.basis != Basis::kIdAlone || teams.empty())
    return student.basis == Basis::kNameAndId ? student : either(std::move(student), owner.name);
  for (const Team* team : teams) {
    if (includes(team->members, student.students)) return whole(*team);
  }
  // With no student's name to go by, the roster's numbers may not be Canvas's after all.
  if (roster_.site != site_) return either({}, owner.name);
  return nobody(fmt::format("the id is that of {}, who is not in this team",
                            quote(roster_.students[*student.students.begin()].name)));
}

/// The number beside a group's name is the group's, and may be some participant's too.
Identity Identifier::identify_moodle(const Owner& owner) const {
  Identity student = identify_student(owner.name, owner.id);
  if (student.basis == Basis::kNameAndId) return student;
  if (student.basis == Basis::kName || !directory_.teams_named(owner.name).empty())
    return either(student.basis == Basis::kName ? std::move(student) : Identity(), owner.name);

  // Anonymous work is called "Participant_12", and its student "Participant 12".
  const auto participant = [&](std::string_view name) {
    StudentSet found = directory_.with_id(fmt::format("{} {}", name, owner.id));
    return found.empty() ? identify_student(name, owner.id) : one_of(std::move(found), Basis::kId);
  };
  if (Identity anonymous = participant(owner.name); anonymous.basis == Basis::kId) return anonymous;

  // Moodle 3 calls each member's copy "Group-Full Name".
  for (std::size_t dash = owner.name.find('-'); all_have_dashes_ && dash < owner.name.size();
       dash = owner.name.find('-', dash + 1)) {
    Identity member = participant(std::string_view(owner.name).substr(dash + 1));
    if (member.basis == Basis::kNone || member.basis == Basis::kIdAlone) continue;
    member.team = owner.name.substr(0, dash);
    return member;
  }

  // Only the worksheet of a group assignment has a column of groups.
  const bool individual =
      roster_.kind == RosterKind::kMoodleWorksheet && roster_.groups_heading.empty();
  if (student.basis != Basis::kIdAlone) return student;
  return individual ? Identity{Basis::kId, student.students} : one_of({}, Basis::kNone);
}

}  // namespace gamechip::grading
