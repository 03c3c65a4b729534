// Decides which site a download is from, and then whose each of its files is.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/grading/intake/canvas.hpp"
#include "lab/grading/intake/owners.hpp"

namespace gamechip::grading {

/// What is known of a download beside its names.
struct DownloadHints {
  std::optional<Site> site;  ///< From `--from`.
  Site roster_site = Site::kNone;
  RosterTest is_listed;
};

/// Reads one name alone, as Moodle's or Canvas's.
std::optional<Claim> claim_by_site(std::string_view name);

class Download {
 public:
  /// Takes the download's own name, and the route of everything in it; a folder's route ends with
  /// an empty name. Throws InputError if only some of the work is named as a site names it.
  Download(std::string_view name, std::vector<Route> routes, const DownloadHints& hints);

  Site site() const { return site_; }

  /// Nothing for a file that is nobody's, and for a folder that only holds students' work.
  std::optional<Claim> claim(const FileEntry& entry) const;

 private:
  /// The claim of the outermost name in a route that has a site's form.
  struct SiteClaim {
    Claim claim;
    std::size_t depth = 0;
  };

  std::optional<SiteClaim> site_claim(Site site, const Route& route) const;
  bool is_from(Site site, std::span<const Route> routes) const;

  Site site_ = Site::kNone;
  Route top_;  // The folders around the whole class.
  CanvasNames canvas_;
  std::string repository_prefix_;
  std::set<std::string, std::less<>> plain_owners_;
};

}  // namespace gamechip::grading
