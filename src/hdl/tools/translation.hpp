// A design as Yosys reads it: one text in Verilog, and the way back to the files that it came from.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/tools/limits.hpp"
#include "hdl/tools/source_file.hpp"

namespace gamechip::hdl {

struct Translation {
  static constexpr std::string_view kFileName = "design.v";
  /// With an array's name after it, this attribute gives the left and right bound of each
  /// dimension.
  static constexpr std::string_view kBoundsAttribute = "gamechip_bounds_";
  /// This attribute marks a `casez` or a `casex`, and so the comparisons that are made for it.
  static constexpr std::string_view kWildcardsAttribute = "gamechip_wildcards";

  /// The top module and its ports have their Unit's names, written as
  /// escaped identifiers where they are keywords.
  std::string verilog;
  /// Where each of its lines came from, the first at [0]. Some may be blank, or missing.
  std::vector<Place> origins;
  /// The user's name for each wire or register of any module that goes by another. An empty one
  /// hides a wire that the translation made up.
  std::map<std::string, std::string> names;
  Problems problems;  ///< Any error among them keeps it from being used.
  /// The files that it names, for $readmemh, by the names that it uses.
  std::map<std::string, SourceFile> data;
  Limits limits = kPlayerLimits;

  /// The line that a text such as "design.v:12.3-12.9" first refers to; 0 if there is none.
  static int line_in(std::string_view text);
  static std::string reference_to(int line) { return fmt::format("{}:{}", kFileName, line); }
  Place place_of(int line) const;
  Place place_in(std::string_view text) const { return place_of(line_in(text)); }

  /// For a path such as "counter.q". Empty if the wire is hidden.
  std::string user_name(std::string_view path) const;
};

/// The error for a text that is longer than the limits allow.
DesignError text_too_long(const Place& place, const Limits& limits);

}  // namespace gamechip::hdl
