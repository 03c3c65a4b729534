#include <pugixml.hpp>

#include "support/markup/markup.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

class XmlLines {
 public:
  explicit XmlLines(std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n', end)) != std::string_view::npos; ++end)
      ends_.push_back(static_cast<std::ptrdiff_t>(end));
  }

  int at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(ends_, offset) - ends_.begin());
  }

 private:
  std::vector<std::ptrdiff_t> ends_;
};

Markup markup_of(pugi::xml_node node, const XmlLines& lines, int depth) {
  Markup markup{node.name(), node.child_value(), lines.at(node.offset_debug())};
  if (depth > Markup::kDeepest)
    throw MarkupError(markup.line, "the elements are nested too deeply");
  for (const pugi::xml_attribute attribute : node.attributes())
    markup.children.push_back(
        {fmt::format("@{}", attribute.name()), attribute.value(), markup.line});
  for (const pugi::xml_node child : node) {
    if (child.type() == pugi::node_element)
      markup.children.push_back(markup_of(child, lines, depth + 1));
  }
  return markup;
}

}  // namespace

Markup parse_xml(std::string_view text) {
  const XmlLines lines(text);
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) throw MarkupError(lines.at(result.offset), to_lower(result.description()));
  return markup_of(document.root(), lines, 0);
}

}  // namespace gamechip
