// Text and markup, by the C library's iconv and by the worker.

#include <iconv.h>

#include <array>
#include <cerrno>

#include "site/host.hpp"
#include "support/archive/file_name.hpp"
#include "support/formats/json.hpp"
#include "support/markup/markup.hpp"
#include "support/text/unicode.hpp"

namespace gamechip {
namespace {

Markup markup_in(const Json& node) {
  Markup markup{node.at("name"), node.at("text"), node.at("line")};
  for (const Json& child : node.at("children")) markup.children.push_back(markup_in(child));
  return markup;
}

Markup parse_markup(std::string_view language, std::string_view text) {
  const Json answer = Json::parse(site::ask_host(language, {}, text));
  if (answer.contains("error")) throw MarkupError(answer.at("line"), string_field(answer, "error"));
  return markup_in(answer);
}

}  // namespace

struct TextDecoder::Converter {
  iconv_t handle;
  std::string unfinished;  // The start of a character, from the piece before.
};

bool TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  if (!converter_) {
    if (encoding_ == nullptr && bytes.starts_with("\xFF\xFE")) encoding_ = "UTF-16LE";
    if (encoding_ == nullptr && bytes.starts_with("\xFE\xFF")) encoding_ = "UTF-16BE";
    converter_ = {new Converter{iconv_open("UTF-8", encoding_ == nullptr ? "UTF-8" : encoding_)},
                  [](Converter* converter) {
                    iconv_close(converter->handle);
                    delete converter;
                  }};
  }
  std::string input = std::exchange(converter_->unfinished, {}).append(bytes);
  char* source = input.data();
  for (std::size_t left = input.size(); left > 0;) {
    std::array<char, 4096> piece{};
    char* end = piece.data();
    std::size_t room = piece.size();
    const bool has_stopped = iconv(converter_->handle, &source, &left, &end, &room) == SIZE_MAX;
    text.append(piece.data(), end);
    if (!has_stopped || errno == E2BIG) continue;
    if (errno == EINVAL && !is_last) {
      converter_->unfinished.assign(source, left);
      break;
    }
    if (on_error_ == OnError::kStop) return false;
    text += "\uFFFD";
    ++source;
    --left;
  }
  return true;
}

void append_utf8(std::string& text, char32_t code_point) {
  text += to_utf8({reinterpret_cast<const char*>(&code_point), sizeof code_point}, "UTF-32LE");
}

std::string composed(std::string_view text) { return site::ask_host("normalize", text); }

Markup parse_xml(std::string_view text) { return parse_markup("xml", text); }
Markup parse_yaml(std::string_view text) { return parse_markup("yaml", text); }

}  // namespace gamechip
