#include "support/process/shell.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>

namespace gamechip {

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return (c < 0x80 && std::isalnum(c) != 0) ||
           std::string_view("_-+=.,/:@%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);

  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + "'";
}

std::string shell_path(const std::filesystem::path& path) {
  const std::string& text = path.native();
  return shell_word(text.starts_with('-') && text != "-" ? "./" + text : text);
}

std::string shell_program() { return shell_word(program_invocation_name); }

}  // namespace gamechip
