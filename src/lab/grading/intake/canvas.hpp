// The names in Canvas's "Download Submissions", after lib/content_zipper.rb of canvas-lms:
//
//     lastfirst[_LATE]_<user id>_<file id>_<file name>
//     [LATE_]anon_<five letters or digits>_<file id>_<file name>
//
// A typed answer or a link ends in "text.html" or "link.html" in place of the last two parts. A
// group's work has the group's name and the id of one member.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "lab/grading/intake/owners.hpp"

namespace gamechip::grading {

class CanvasNames {
 public:
  /// Reads each name alone.
  CanvasNames() = default;
  /// Reads each name in the light of the others of its download.
  CanvasNames(std::span<const std::string_view> names, const RosterTest& is_listed);

  std::optional<Claim> claim(std::string_view name) const;

  /// Whether this owner's names only look like Canvas's. Canvas gives a user one name and a file
  /// one id, so it never writes "ece_241_2024_a.v" beside "ece_241_2024_b.v".
  bool is_lookalike(const Owner& owner) const { return lookalikes_.contains(owner.id); }

 private:
  void find_numbered_groups(std::span<const std::string_view> names, const RosterTest& is_listed);
  void find_lookalikes(std::span<const std::string_view> names);

  std::set<Owner> numbered_groups_;   // Those with a name such as "team_1".
  std::set<std::string> lookalikes_;  // By id.
};

/// "p.v" for "p-1.v" and for "p-<UUID>.v". Canvas gives a file those names when it is handed in
/// again, the second after eight uploads (Attachment.make_unique_filename).
std::string name_before_resubmission(const std::string& name);

}  // namespace gamechip::grading
