#include "hdl/verilog/memory_file.hpp"

#include <algorithm>
#include <cctype>

#include "hdl/verilog/file_finder.hpp"
#include "hdl/verilog/tokens.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::verilog {

std::optional<MemoryFileReader::Word> MemoryFileReader::next() {
  Word word;
  for (std::size_t gap = 1; gap > 0 && !rest_.empty(); rest_.remove_prefix(gap)) {
    word.is_address = word.is_address || rest_.front() == '@';
    gap = rest_.front() == '@' ? 1 : std::min(gap_length(rest_), rest_.size());
  }
  if (rest_.empty()) return std::nullopt;
  const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  const auto is_digit = [](unsigned char c) {
    return std::isxdigit(c) != 0 || c == '_' || std::tolower(c) == 'x' || std::tolower(c) == 'z';
  };
  word.digits = {rest_.begin(), std::find_if_not(rest_.begin() + 1, rest_.end(), is_in_word)};
  if (!is_in_word(rest_.front())) word.digits = rest_.substr(0, 1);
  if (!std::ranges::all_of(word.digits, is_digit)) {
    throw DesignError(Problem{"syntax", place(),
                              fmt::format("a memory's file cannot hold {}", quote(word.digits)),
                              "write only digits, with spaces or line breaks between the words; "
                              "`@address` and `//` comments are allowed too"});
  }
  rest_.remove_prefix(word.digits.size());
  return word;
}

Place MemoryFileReader::place() const {
  return {file_.name, 1 + static_cast<int>(std::count(file_.text.data(), rest_.data(), '\n'))};
}

std::string plain_memory_file(const SourceFile& file) {
  std::string text;
  MemoryFileReader reader(file);
  while (const auto word = reader.next())
    text.append(word->is_address ? "\n@" : "").append(word->digits).push_back(' ');
  return text + '\n';
}

Problem missing_memory_file(std::string_view path, const Place& place) {
  return {
      "missing", place,
      fmt::format("the file to read, {}, is not among the design's files", quote(base_name(path))),
      "put it beside this one; it must end in .hex, .mem, .bin, .dat, .data, .mif or .txt"};
}

}  // namespace gamechip::hdl::verilog
