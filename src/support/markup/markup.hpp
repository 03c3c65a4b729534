// A file of XML or YAML, as a tree.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/error.hpp"

namespace gamechip {

/// In XML, an element's children are its attributes, whose names start with @, and its elements. In
/// YAML, a map's children are named by their keys, and those of a list have no names.
struct Markup {
  static constexpr int kDeepest = 100;
  static constexpr int kMostYamlNodes = 200'000;  ///< With each alias written out.

  std::string name;
  std::string text;
  int line = 0;  ///< From 1; or 0 if there is no such node.
  std::vector<Markup> children;

  static const Markup& none() {
    static const Markup empty;
    return empty;
  }

  explicit operator bool() const { return line != 0; }

  /// The first child of that name, or else a node that is empty.
  const Markup& operator[](std::string_view child) const {
    const auto found = std::ranges::find(children, child, &Markup::name);
    return found == children.end() ? none() : *found;
  }

  /// The text of the attribute `wanted`, in the first child of that name whose `key` has that
  /// value.
  const std::string& lookup(std::string_view child, std::string_view key, std::string_view value,
                            std::string_view wanted) const {
    for (const Markup& each : children) {
      if (each.name == child && each[key].text == value) return each[wanted].text;
    }
    return none().text;
  }
};

/// The message has no place in it.
class MarkupError : public InputError {
 public:
  MarkupError(int at_line, std::string_view cause) : InputError("{}", cause), line(at_line) {}

  int line;
};

/// The document, whose child is the root element. The text is UTF-8. Throws MarkupError.
Markup parse_xml(std::string_view text);
/// The first document. Throws MarkupError.
Markup parse_yaml(std::string_view text);

}  // namespace gamechip
