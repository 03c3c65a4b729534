#include <yaml-cpp/yaml.h>

#include "support/markup/markup.hpp"

namespace gamechip {
namespace {

int line_of(const YAML::Mark& mark) { return std::max(mark.line + 1, 1); }

/// An alias may stand for a node that holds it, or for one that holds many more aliases.
Markup markup_of(const YAML::Node& node, std::string name, int depth, int& nodes) {
  Markup markup{std::move(name), node.IsScalar() ? node.Scalar() : "", line_of(node.Mark())};
  if (depth > Markup::kDeepest || ++nodes > Markup::kMostYamlNodes)
    throw MarkupError(markup.line, "the file is nested too deeply, or has too many aliases");
  for (const auto& child : node) {
    if (node.IsSequence()) {
      markup.children.push_back(markup_of(child, "", depth + 1, nodes));
    } else if (child.first.IsScalar() && !child.second.IsNull()) {
      markup.children.push_back(markup_of(child.second, child.first.Scalar(), depth + 1, nodes));
    }
  }
  return markup;
}

}  // namespace

Markup parse_yaml(std::string_view text) try {
  int nodes = 0;
  return markup_of(YAML::Load(std::string(text)), "", 0, nodes);
} catch (const YAML::Exception& error) {
  throw MarkupError(line_of(error.mark), error.msg);
}

}  // namespace gamechip
