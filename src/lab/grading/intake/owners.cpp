#include "lab/grading/intake/owners.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "lab/grading/intake/file_roles.hpp"
#include "support/text.hpp"

namespace gamechip::grading {
namespace {

std::optional<Claim> moodle_claim(std::string_view name) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = name.find(kMark);
  if (mark == std::string_view::npos || mark == 0) return std::nullopt;
  const std::size_t id = name.rfind('_', mark - 1) + 1;
  if (id < 2 || !parse_unsigned(name.substr(id, mark - id))) return std::nullopt;

  Claim claim{{std::string(name.substr(0, id - 1)), std::string(name.substr(id, mark - id))}};
  // Without "Download submissions in folders", the file's name follows.
  const std::size_t file = name.find('_', mark + kMark.size());
  if (file < name.size() - 1) claim.route = {std::string(name.substr(file + 1))};
  return claim;
}

/// Unlike the "03" of a date.
std::optional<std::uint64_t> canvas_id(std::string_view digits) {
  return digits.starts_with('0') ? std::nullopt : parse_unsigned(digits);
}

std::optional<Claim> canvas_claim(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '_');
  const auto offset = [&](std::size_t part) { return parts[part].data() - name.data(); };
  for (std::size_t user = 1; user + 1 < parts.size(); ++user) {
    if (!canvas_id(parts[user])) continue;
    const std::optional<std::uint64_t> upload = canvas_id(parts[user + 1]);
    const bool has_file = upload && user + 2 < parts.size() && !parts[user + 2].empty();
    if (!has_file && parts[user + 1] != "text.html" && parts[user + 1] != "link.html") continue;

    const bool late = user > 1 && equal_ignoring_case(parts[user - 1], "late");
    const std::size_t after_name = late ? user - 1 : user;
    if (parts[after_name].empty()) continue;
    const std::string student(name.substr(0, offset(after_name) - 1));
    // Canvas leaves nothing of a name that has no Latin letters.
    return Claim{{student.empty() ? std::string(parts[user]) : student, std::string(parts[user])},
                 {std::string(name.substr(offset(user + (has_file ? 2 : 1))))},
                 late,
                 upload.value_or(0)};
  }
  return std::nullopt;
}

/// One name in a folder, and all the routes through it.
struct Branch {
  std::string_view name;
  std::span<const Route> routes;
  bool folder = false;

  std::string_view stem() const { return folder ? name : stem_of(name); }
  bool may_hold_design() const {
    return folder || role_of(name) == FileRole::kSource || role_of(name) == FileRole::kArchive ||
           role_of(name.substr(0, name.rfind('.'))) == FileRole::kSource;
  }
};

/// Those at `depth` that may be a student's. The routes are sorted, and alike above that depth.
std::vector<Branch> branches_of(std::span<const Route> routes, std::size_t depth) {
  std::vector<Branch> branches;
  while (!routes.empty()) {
    const auto name_of = [&](const Route& route) {
      return depth < route.size() ? std::string_view(route[depth]) : "";
    };
    const std::string_view name = name_of(routes.front());
    const auto end =
        std::ranges::find_if(routes, [&](const Route& route) { return name_of(route) != name; });
    const Branch branch{name, {routes.begin(), end}, (end - 1)->size() > depth + 1};
    if (branch.may_hold_design() || claim_by_site(name)) branches.push_back(branch);
    routes = {end, routes.end()};
  }
  return branches;
}

/// A folder wraps students if a course site named several of them in it, or if it is `alone` and
/// holds more than one thing. Canvas names no folders, though "class_2024_03_15" has its form.
bool wraps_students(const Branch& branch, std::size_t depth, bool alone) {
  constexpr std::size_t kMostWrappers = 8;
  if (!branch.folder || moodle_claim(branch.name) || depth >= kMostWrappers) return false;
  const std::vector<Branch> inside = branches_of(branch.routes, depth + 1);
  std::set<Owner> named;
  for (const Branch& each : inside) {
    if (const auto claim = claim_by_site(each.name)) named.insert(claim->owner);
  }
  if (!alone) return named.size() > 1;
  if (inside.size() != 1) return inside.size() > 1;
  return !named.empty() || wraps_students(inside.front(), depth + 1, true);
}

/// Canvas gives each file an id of its own, so "ece_241_2024_a.v" beside "ece_241_2024_b.v" is not
/// its naming. A copy of a file, or an archive that was unpacked, only adds to the name.
std::set<Owner> false_canvas_owners(std::span<const Branch> branches) {
  std::map<std::pair<Owner, std::uint64_t>, std::set<std::string_view>> uploads;
  for (const Branch& branch : branches) {
    const std::optional<Claim> claim = claim_by_site(branch.name);
    if (claim && claim->upload != 0 && branch.may_hold_design())
      uploads[{claim->owner, claim->upload}].insert(branch.stem());
  }
  std::set<Owner> owners;
  for (const auto& [upload, stems] : uploads) {
    if (!stems.rbegin()->starts_with(*stems.begin())) owners.insert(upload.first);
  }
  return owners;
}

}  // namespace

std::optional<Claim> claim_by_site(std::string_view name) {
  std::optional<Claim> claim = moodle_claim(name);
  return claim ? claim : canvas_claim(name);
}

Ownership::Ownership(std::span<const Route> routes) {
  std::vector<Route> sorted(routes.begin(), routes.end());
  std::sort(sorted.begin(), sorted.end());
  survey({}, sorted);
}

void Ownership::survey(const Route& folder, std::span<const Route> routes) {
  wrappers_.insert(folder);
  const std::vector<Branch> branches = branches_of(routes, folder.size());
  false_owners_.merge(false_canvas_owners(branches));
  for (const Branch& branch : branches) {
    if (wraps_students(branch, folder.size(), branches.size() == 1)) {
      Route inner = folder;
      inner.emplace_back(branch.name);
      survey(inner, branch.routes);
    } else if (branch.may_hold_design() && !true_site_claim(branch.name)) {
      plain_owners_.emplace(branch.stem());
    }
  }
}

std::optional<Claim> Ownership::true_site_claim(std::string_view name) const {
  std::optional<Claim> claim = claim_by_site(name);
  if (claim && false_owners_.contains(claim->owner)) claim.reset();
  return claim;
}

std::optional<Claim> Ownership::claim(const Entry& entry) const {
  const Route& route = entry.route;
  auto name = route.begin();
  while (name != route.end() && wrappers_.contains(Route(route.begin(), name + 1))) ++name;
  if (name == route.end()) return std::nullopt;

  const bool folder = name + 1 != route.end() || entry.kind == Entry::Kind::kFolder;
  std::optional<Claim> claim = true_site_claim(*name);
  if (!claim) {
    const std::string_view owner = folder ? std::string_view(*name) : stem_of(*name);
    if (!plain_owners_.contains(owner)) return std::nullopt;
    claim = Claim{{std::string(owner)}, folder ? Route() : Route{*name}};
  }
  claim->route.insert(claim->route.end(), name + 1, route.end());
  return claim;
}

}  // namespace gamechip::grading
