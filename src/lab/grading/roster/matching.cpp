#include "lab/grading/roster/matching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

std::vector<Owner> owners_in(const Intake& intake) {
  std::vector<Owner> owners;
  owners.reserve(intake.submissions.size());
  for (const Submission& submission : intake.submissions) owners.push_back(submission.owner);
  return owners;
}

/// Names are parted by semicolons, since they may hold commas.
std::string names_of(const StudentSet& some, const std::vector<Student>& students) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (auto i = some.begin(); i != some.end() && names.size() < kMostNamed; ++i)
    names.push_back(printable(students[*i].name));
  if (some.size() > kMostNamed)
    names.push_back("and " + count_of(some.size() - kMostNamed, "other"));
  return fmt::to_string(fmt::join(names, "; "));
}

std::string assignment_for(const Owner& owner, std::string_view student) {
  return printable(shell_word(fmt::format("{}={}", owner.label(), student)));
}

bool is_empty(const Submission& submission) {
  return submission.files.empty() && submission.notes.empty();
}

/// A folder with only a report in it is no work, since the design may be under another name.
StudentSet students_without_work(const std::vector<Student>& students,
                                 const std::vector<Identity>& identities, const Intake& intake) {
  StudentSet missing;
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (!students[i].is_test) missing.insert(i);
  }
  for (std::size_t i = 0; i < identities.size(); ++i) {
    if (is_empty(intake.submissions[i])) continue;
    for (const std::size_t student : identities[i].students) missing.erase(student);
  }
  return missing;
}

class Matcher {
 public:
  Matcher(const ClassRoster& roster, const Intake& intake)
      : roster_(roster),
        intake_(intake),
        owners_(owners_in(intake)),
        directory_(roster),
        identifier_(roster, directory_, intake.site, owners_),
        students_(roster.students) {
    for (const Owner& owner : owners_) identities_.push_back(identifier_.identify(owner));
  }

  Matching match(const MatchOptions& options) && {
    doubt_namesakes();
    doubt_default_group();
    for (const std::string& assignment : options.assignments) assign(assignment);
    take_teams_from_download();
    refuse_teams_across_sections();
    credit_teammates();
    const StudentSet missing = students_without_work(students_, identities_, intake_);
    if (!missing.empty()) refuse_possible_group_work();
    refuse_unclear_groups();
    if (!missing.empty() && !options.allow_unmatched) refuse_unmatched_work(missing);
    return {std::move(students_), std::move(identities_)};
  }

 private:
  using Basis = Identity::Basis;

  /// Two accounts of a site are two people, even if only one of their name is in the roster.
  void doubt_namesakes() {
    std::map<StudentSet, std::vector<std::size_t>> accounts;
    for (std::size_t i = 0; i < owners_.size(); ++i) {
      if (identities_[i].basis == Basis::kName && !owners_[i].id.empty())
        accounts[identities_[i].students].push_back(i);
    }
    for (const auto& [student, works] : accounts) {
      if (works.size() == 1) continue;
      for (const std::size_t i : works)
        identities_[i] = {.doubt = "several submissions have this name, with different ids"};
    }
  }

  /// All who have no group share one submission in Moodle, whoever of them handed it in.
  void doubt_default_group() {
    std::vector<std::size_t> works;
    StudentSet members;
    for (std::size_t i = 0; intake_.site == Site::kMoodle && i < owners_.size(); ++i) {
      Identity& identity = identities_[i];
      if (identity.team.empty() || !(means_none(identity.team) || owners_[i].id.empty())) continue;
      identity.team.clear();
      works.push_back(i);
      members.insert(identity.students.begin(), identity.students.end());
    }
    if (members.size() <= 1) return;
    const std::string doubt = "it is the default group's, so it may be that of any one of " +
                              names_of(members, students_);
    for (const std::size_t i : works) identities_[i] = {.doubt = doubt};
  }

  void assign(std::string_view assignment) {
    const std::size_t sign = assignment.rfind('=');
    if (sign == std::string_view::npos)
      throw InputError("--assign needs WORK=STUDENT, not {}", quote(assignment));
    const std::string_view work = trim(assignment.substr(0, sign));
    const std::string_view student = trim(assignment.substr(sign + 1));
    const auto is_meant = [&](const Owner& owner) {
      return work == owner.label() || work == owner.name;
    };
    if (const auto count = std::ranges::count_if(owners_, is_meant); count != 1)
      throw InputError("--assign: {} submissions are called {}; write it as NAME or \"NAME (ID)\"",
                       count, quote(work));
    Identity meant = Identifier(roster_, directory_, Site::kNone, {}).identify_plain(student);
    if (std::ranges::count(students_, student, &Student::name) == 1)
      meant.students = {static_cast<std::size_t>(
          std::ranges::find(students_, student, &Student::name) - students_.begin())};
    if (meant.students.empty()) throw InputError("--assign: {}: {}", quote(student), meant.doubt);

    Identity& identity = identities_[std::ranges::find_if(owners_, is_meant) - owners_.begin()];
    if (identity.basis != Basis::kAssigned) identity = {Basis::kAssigned};
    identity.students.merge(meant.students);
  }

  void take_teams_from_download() {
    for (const Identity& identity : identities_) {
      for (const std::size_t i : identity.students) {
        if (identity.team.empty() || !roster_.students[i].team.empty()) continue;
        std::string& team = students_[i].team;
        if (!team.empty() && team_key(team) != team_key(identity.team)) {
          throw InputError(
              "{} is in both {} and {}, and both handed in work.\n"
              "Give the teams a column of their own, and name it with --teams COLUMN",
              quote(students_[i].name), quote(team), quote(identity.team));
        }
        team = identity.team;
      }
    }
  }

  /// Moodle names a group's work after the group, so a student's name there is that student's
  /// alone.
  void refuse_unclear_groups() const {
    if (roster_.teams != Teams::kUnknown ||
        (roster_.site == Site::kMoodle && intake_.site == Site::kMoodle))
      return;
    for (const Identity& identity : identities_) {
      for (const std::size_t i : identity.students) {
        if (!students_[i].team.empty() || identity.basis == Basis::kAssigned) continue;
        for (const std::string& group : students_[i].groups) {
          const auto is_shared = [&](const Team* team) {
            return team->members.size() > 1 && team->members.contains(i);
          };
          if (std::ranges::none_of(directory_.teams_named(group), is_shared)) continue;
          throw InputError(
              "{} has work of their own, and shares the group {}, which may be a section.\n"
              "Add --teams {} if a group shares one grade, or --teams none if it does not",
              quote(students_[i].name), quote(group), quote(roster_.groups_heading));
        }
      }
    }
  }

  /// Each section may have a team 1 of its own.
  void refuse_teams_across_sections() const {
    std::map<std::string, std::string> sections;
    for (const Identity& identity : identities_) {
      if (roster_.teams != Teams::kByHeading || identity.students.size() != 1) continue;
      const Student& student = students_[*identity.students.begin()];
      const std::string& other =
          sections.try_emplace(team_key(student.team), student.section).first->second;
      if (student.team.empty() || other == student.section) continue;
      throw InputError(
          "the team {} handed in work from the sections {} and {}, so it may be two teams.\n"
          "Give those different names, or add --teams COLUMN if the column is right",
          quote(student.team), quote(other), quote(student.section));
    }
  }

  void credit_teammates() {
    constexpr std::size_t kMostMembers = 100;
    std::map<std::string, StudentSet> teams;
    for (std::size_t i = 0; i < students_.size(); ++i) {
      if (students_[i].team.empty()) continue;
      StudentSet& members = teams[team_key(students_[i].team)];
      members.insert(i);
      if (members.size() > kMostMembers)
        throw InputError("the team {} has more than the limit of {} members; see --teams",
                         quote(students_[i].team), kMostMembers);
    }
    for (Identity& identity : identities_) {
      for (const std::size_t i : StudentSet(identity.students))
        identity.students.merge(StudentSet(teams[team_key(students_[i].team)]));
    }
  }

  void refuse_possible_group_work() const {
    for (std::size_t i = 0; i < owners_.size() && roster_.teams != Teams::kNone; ++i) {
      if (identities_[i].basis != Basis::kIdAlone) continue;
      const Student& student = students_[*identities_[i].students.begin()];
      if (!student.team.empty()) continue;
      throw InputError(
          "the work of {} has the id of {} but another name. It may be that of a group, and the "
          "roster does not give its members.\n"
          "Use Canvas's list of those groups as --roster, or add a column of teams and --teams "
          "COLUMN.\n"
          "If it is one student's, add --assign {}, or --teams none if all worked alone",
          quote(owners_[i].label()), quote(student.name),
          assignment_for(owners_[i], student.ids.front()));
    }
  }

  void refuse_unmatched_work(const StudentSet& missing) const {
    constexpr std::size_t kMostListed = 20;
    std::vector<std::size_t> works;
    for (std::size_t i = 0; i < owners_.size(); ++i) {
      if (identities_[i].students.empty() && !is_empty(intake_.submissions[i])) works.push_back(i);
    }
    if (works.empty()) return;
    std::string list;
    for (const std::size_t i : std::span(works).first(std::min(works.size(), kMostListed)))
      list += fmt::format("  {}: {}\n", printable(owners_[i].label()), identities_[i].doubt);
    throw InputError(
        "some work matches nobody, and some students have none: {}\n{}"
        "Say whose each is, as in --assign {}.\n"
        "Or add --allow-unmatched, to grade it under its own name and give those students 0.\n"
        "If the download was misread, add --from",
        names_of(missing, students_), list, assignment_for(owners_[works.front()], "STUDENT"));
  }

  const ClassRoster& roster_;
  const Intake& intake_;
  std::vector<Owner> owners_;
  Directory directory_;
  Identifier identifier_;
  std::vector<Student> students_;
  std::vector<Identity> identities_;
};

}  // namespace

DownloadHints hints_from(const ClassRoster& roster) {
  return {.roster_site = roster.site,
          .is_listed = [directory = Directory(roster)](std::string_view name) {
            return !directory.teams_named(name).empty() || !directory.named(name).empty() ||
                   !directory.with_id(name).empty();
          }};
}

Matching match_work(const ClassRoster& roster, const Intake& intake, const MatchOptions& options) {
  return Matcher(roster, intake).match(options);
}

std::string describe_matching(const Matching& matching, const Intake& intake) {
  constexpr std::array kGrounds{"", "name", "id", "name and id", "id alone", "team", "--assign"};
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < matching.identities.size(); ++i) {
    const Identity& identity = matching.identities[i];
    const std::string whose =
        identity.students.empty()
            ? "nobody: " + identity.doubt
            : fmt::format("{} (by {})", names_of(identity.students, matching.students),
                          kGrounds[static_cast<std::size_t>(identity.basis)]);
    lines.push_back(
        fmt::format("  {} -> {}", printable(intake.submissions[i].owner.label()), whose));
  }
  for (const std::size_t i : students_without_work(matching.students, matching.identities, intake))
    lines.push_back("  nothing to grade -> " + printable(matching.students[i].name));
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace gamechip::grading
