#include "lab/grading/intake/canvas.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>
#include <vector>

#include "lab/grading/intake/file_roles.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

/// An id has no leading zero, unlike the "03" of a date.
std::optional<std::uint64_t> canvas_id(std::string_view digits) {
  return digits.starts_with('0') ? std::nullopt : parse_unsigned(digits);
}

/// Completes a claim from what follows the owner: "<file id>_<file name>", or a typed answer.
std::optional<Claim> with_upload(Claim claim, std::string_view rest) {
  if (rest != "text.html" && rest != "link.html") {
    const std::size_t end = rest.find('_');
    claim.upload = canvas_id(rest.substr(0, end)).value_or(0);
    if (claim.upload == 0 || end >= rest.size() - 1) return std::nullopt;
    rest.remove_prefix(end + 1);
  }
  claim.route = {std::string(rest)};
  return claim;
}

std::optional<Claim> anonymous_claim(std::string_view name) {
  constexpr std::string_view kLate = "LATE_";
  constexpr std::string_view kAnonymous = "anon_";
  constexpr std::size_t kOwnerSize = kAnonymous.size() + 5;
  const bool late = name.starts_with(kLate);
  if (late) name.remove_prefix(kLate.size());
  if (!name.starts_with(kAnonymous) || name.find('_', kAnonymous.size()) != kOwnerSize)
    return std::nullopt;
  const std::string owner(name.substr(0, kOwnerSize));
  return with_upload({{owner, owner.substr(kAnonymous.size())}, {}, late},
                     name.substr(kOwnerSize + 1));
}

/// The reading in which the user's id follows the underscore at `gap`.
std::optional<Claim> claim_at(std::string_view name, std::size_t gap) {
  const std::size_t end = name.find('_', gap + 1);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string id(name.substr(gap + 1, end - gap - 1));
  if (!canvas_id(id)) return std::nullopt;
  std::string student(name.substr(0, gap));
  const bool late = student.ends_with("_LATE");
  if (late) student.resize(student.rfind('_'));
  // Canvas leaves nothing of a name that has no letters or digits.
  return with_upload({{student.empty() ? id : student, id}, {}, late}, name.substr(end + 1));
}

/// "team_1_1001_5001_p.v" is the file 5001 of the group "team_1", or the file 1001 of user 1. There
/// is no third reading, because Canvas removes "_<digits>_" from the middle of a name.
struct Readings {
  std::optional<Claim> first;
  std::optional<Claim> numbered_group;

  explicit Readings(std::string_view name) : first(anonymous_claim(name)) {
    for (std::size_t gap = name.find('_'); !first && gap < name.size();
         gap = name.find('_', gap + 1)) {
      first = claim_at(name, gap);
      if (first && !first->late) numbered_group = claim_at(name, name.find('_', gap + 1));
    }
  }
};

bool is_uuid(std::string_view text) {
  constexpr std::string_view kForm = "00000000-0000-0000-0000-000000000000";
  return std::ranges::equal(text, kForm, [](unsigned char c, char form) {
    return form == '-' ? c == '-' : std::isxdigit(c) != 0;
  });
}

}  // namespace

CanvasNames::CanvasNames(std::span<const std::string_view> names, const RosterTest& is_listed) {
  find_numbered_groups(names, is_listed);
  find_lookalikes(names);
}

/// Either reading keeps one owner's files together, so without a roster only a label is at stake.
void CanvasNames::find_numbered_groups(std::span<const std::string_view> names,
                                       const RosterTest& is_listed) {
  std::map<Owner, std::map<Owner, std::set<std::uint64_t>>> uploads;  // By both readings.
  for (const std::string_view name : names) {
    const auto [first, group] = Readings(name);
    if (first)
      uploads[first->owner][group ? group->owner : Owner()].insert(group ? group->upload : 0);
  }
  for (const auto& [user, groups] : uploads) {
    const auto& [group, files] = *groups.begin();
    const bool likely =
        is_listed ? is_listed(group.name) : user.id.size() <= 2 && group.id.size() > 2;
    // As a user's, several files would all have one id.
    if (groups.size() == 1 && (files.size() > 1 || likely)) numbered_groups_.insert(group);
  }
}

void CanvasNames::find_lookalikes(std::span<const std::string_view> names) {
  std::map<std::string, std::string> users;
  std::map<std::pair<std::string, std::uint64_t>, std::string_view> files;
  for (const std::string_view name : names) {
    const std::optional<Claim> found = claim(name);
    if (!found) continue;
    const auto& [student, id] = found->owner;
    // A copy of a file, or the folder that it was unpacked into, only adds to its stem.
    const std::string_view stem = stem_of(name);
    const std::string_view other = files.try_emplace({id, found->upload}, stem).first->second;
    const bool same_file = found->upload == 0 || stem.starts_with(other) || other.starts_with(stem);
    if (!same_file || users.try_emplace(id, student).first->second != student)
      lookalikes_.insert(id);
  }
}

std::optional<Claim> CanvasNames::claim(std::string_view name) const {
  const auto [first, group] = Readings(name);
  return group && numbered_groups_.contains(group->owner) ? group : first;
}

std::string name_before_resubmission(const std::string& name) {
  constexpr std::size_t kUuidSize = 36;
  // The addition stands before the extensions, as in "p-1.v.txt".
  for (std::size_t end = name.size(); end != std::string::npos && end > 0;
       end = name.find_last_of("./", end - 1)) {
    if (name[end] == '/') break;
    const std::string_view stem(name.data(), end);
    const bool has_uuid = end > kUuidSize && is_uuid(stem.substr(end - kUuidSize));
    const std::size_t dash = has_uuid ? end - kUuidSize - 1 : stem.rfind('-');
    if (dash < end && stem[dash] == '-' && (has_uuid || parse_unsigned(stem.substr(dash + 1))))
      return name.substr(0, dash) + name.substr(end);
  }
  return name;
}

}  // namespace gamechip::grading
