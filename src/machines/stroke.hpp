// A click or a drag on a device's picture, which a panel sends to Table::plan() as an action.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gamechip {

struct Stroke {
  /// A pixel, from the top left of the whole picture.
  struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
  };

  Point from;  ///< Where the pointer went down.
  Point to;    ///< Where it came up.

  /// "stroke 160,352 224,288".
  std::string action() const;
  /// Nothing for an action that has another form, or another first word.
  static std::optional<Stroke> from_action(std::string_view action,
                                           std::string_view verb = "stroke");

  bool operator==(const Stroke&) const = default;
};

}  // namespace gamechip
