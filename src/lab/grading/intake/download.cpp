#include "lab/grading/intake/download.hpp"

#include <algorithm>
#include <utility>

#include "lab/grading/intake/classroom.hpp"
#include "lab/grading/intake/file_roles.hpp"
#include "lab/grading/intake/moodle.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

bool may_hold_design(std::string_view name) {
  return role_of(name) == FileRole::kSource || role_of(name) == FileRole::kArchive ||
         role_of(name.substr(0, name.rfind('.'))) == FileRole::kSource;
}

bool is_inside(const Route& route, const Route& folder) {
  return route.size() > folder.size() && std::equal(folder.begin(), folder.end(), route.begin());
}

/// The names in a folder that may be a student's work. The routes are sorted.
std::vector<std::string_view> work_in(const Route& folder, std::span<const Route> routes) {
  std::vector<std::string_view> names;
  for (const Route& route : routes) {
    if (!is_inside(route, folder)) continue;
    const std::string& name = route[folder.size()];
    if (!names.empty() && names.back() == name) continue;
    if (route.size() > folder.size() + 1 || may_hold_design(name) || claim_by_site(name))
      names.emplace_back(name);
  }
  return names;
}

/// Goes down through folders that stand alone, to the first that holds several names or one that a
/// site gave. If there is none, the outermost folder is one student's.
Route folders_around_class(std::string_view download, std::span<const Route> routes) {
  constexpr std::size_t kMostFolders = 8;
  Route folder;
  Route around_site_name;
  while (folder.size() <= kMostFolders) {
    const std::vector<std::string_view> names = work_in(folder, routes);
    if (names.empty()) break;
    const std::string prefix = repository_prefix(folder.empty() ? download : folder.back());
    if (names.size() > 1 || moodle_claim(names[0]) ||
        (!prefix.empty() && names[0].starts_with(prefix)))
      return folder;
    // Canvas names no folders, so "lab_2024_11_15" may yet hold a class.
    if (claim_by_site(names[0])) around_site_name = folder;
    folder.emplace_back(names[0]);
  }
  return around_site_name;
}

/// For each route, its outermost name below `depth` that has Canvas's form.
std::vector<std::string_view> canvas_names_in(std::span<const Route> routes, std::size_t depth) {
  std::vector<std::string_view> names;
  for (const Route& route : routes) {
    const auto below = std::span(route).subspan(depth);
    const auto name = std::ranges::find_if(
        below, [](const std::string& each) { return claim_by_site(each).has_value(); });
    if (name != below.end()) names.emplace_back(*name);
  }
  return names;
}

}  // namespace

std::optional<Claim> claim_by_site(std::string_view name) {
  std::optional<Claim> claim = moodle_claim(name);
  return claim ? claim : CanvasNames().claim(name);
}

Download::Download(std::string_view name, std::vector<Route> routes, const DownloadHints& hints) {
  std::sort(routes.begin(), routes.end());
  top_ = folders_around_class(name, routes);
  std::erase_if(routes, [&](const Route& route) { return !is_inside(route, top_); });

  canvas_ = CanvasNames(canvas_names_in(routes, top_.size()), hints.is_listed);
  repository_prefix_ = repository_prefix(top_.empty() ? name : top_.back());
  if (repository_prefix_.empty() && hints.site.value_or(hints.roster_site) == Site::kClassroom)
    repository_prefix_ = shared_prefix(work_in(top_, routes), hints.is_listed);

  site_ = hints.site.value_or(Site::kNone);
  for (const Site site : {Site::kMoodle, Site::kClassroom, Site::kCanvas}) {
    if (!hints.site && site_ == Site::kNone && is_from(site, routes)) site_ = site;
  }

  for (const Route& route : routes) {
    if (site_claim(site_, route)) continue;
    const bool folder = route.size() > top_.size() + 1;
    const std::string_view owner = folder ? route[top_.size()] : stem_of(route.back());
    if (may_hold_design(route.back()) ||
        (folder ? site_ == Site::kNone : hints.is_listed && hints.is_listed(owner)))
      plain_owners_.emplace(owner);
  }
}

std::optional<Download::SiteClaim> Download::site_claim(Site site, const Route& route) const {
  for (std::size_t depth = top_.size(); depth < route.size(); ++depth) {
    const std::string& name = route[depth];
    std::optional<Claim> claim;
    if (site == Site::kCanvas) claim = canvas_.claim(name);
    if (site == Site::kMoodle) claim = moodle_claim(name);
    if (site == Site::kClassroom && depth == top_.size() && depth + 1 < route.size() &&
        !repository_prefix_.empty() && name.starts_with(repository_prefix_))
      claim = Claim{{name.substr(repository_prefix_.size())}};
    if (claim) return SiteClaim{std::move(*claim), depth};
  }
  return std::nullopt;
}

/// Only designs are considered, if there are any, so a roster or a handout beside them does no
/// harm.
bool Download::is_from(Site site, std::span<const Route> routes) const {
  const bool has_designs =
      std::ranges::any_of(routes, [](const Route& route) { return may_hold_design(route.back()); });
  std::vector<const Route*> fitting;
  std::vector<const Route*> others;
  std::set<Owner> owners;
  std::set<Route> sections;
  for (const Route& route : routes) {
    if (has_designs && !may_hold_design(route.back())) continue;
    const std::optional<SiteClaim> found = site_claim(site, route);
    const bool fits = found && !(site == Site::kCanvas && canvas_.is_lookalike(found->claim.owner));
    (fits ? fitting : others).push_back(&route);
    if (!fits) continue;
    owners.insert(found->claim.owner);
    sections.emplace(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(found->depth));
  }

  // A student's own folder may hold a "mux_2_1_tb.v". A section's folder holds several owners.
  const bool in_sections = owners.size() > sections.size() && fitting.size() > others.size();
  if (!sections.contains(top_) && !in_sections) return false;
  if (others.empty() || !has_designs) return true;
  const std::string_view word = kSiteNames[static_cast<std::size_t>(site)];
  throw InputError(
      "only some of the download is named as a course site names it: {} is, and {} is not.\n"
      "Add --from {} to read such names as that site's, or --from folders if each file or folder "
      "is a student's",
      quote(to_text(*fitting.front())), quote(to_text(*others.front())), word);
}

std::optional<Claim> Download::claim(const FileEntry& entry) const {
  Route route = entry.route;
  if (!is_inside(route, top_)) return std::nullopt;
  if (entry.kind == FileEntry::Kind::kFolder) route.emplace_back();

  std::optional<SiteClaim> found = site_claim(site_, route);
  if (!found) {
    const std::string& name = route[top_.size()];
    const bool folder = route.size() > top_.size() + 1;
    const std::string_view owner = folder ? name : stem_of(name);
    if (!plain_owners_.contains(owner)) return std::nullopt;
    found = {{{std::string(owner)}, folder ? Route() : Route{name}}, top_.size()};
  }
  const auto inner = std::span(entry.route).subspan(std::min(found->depth + 1, entry.route.size()));
  found->claim.route.insert(found->claim.route.end(), inner.begin(), inner.end());
  return std::move(found->claim);
}

}  // namespace gamechip::grading
