// The files that $readmemh and $readmemb load.
#pragma once

#include <optional>
#include <string>

#include "hdl/tools/source_file.hpp"

namespace gamechip::hdl::verilog {

/// Gives a file's words one by one. The file must outlive it.
class MemoryFileReader {
 public:
  struct Word {
    std::string_view digits;  ///< Hexadecimal digits, `x`, `z` and `_`.
    bool is_address = false;
  };

  explicit MemoryFileReader(const SourceFile& file) : file_(file), rest_(file.text) {}

  /// Nothing at the end. Throws DesignError for what is neither a word nor a comment.
  std::optional<Word> next();
  /// Of the last word.
  Place place() const;

 private:
  const SourceFile& file_;
  std::string_view rest_;
};

/// The same words with no comments, and with a line for each `@address`. read_slang takes parts of
/// comments for digits, and at the last address stops reading only the line at hand. Throws as
/// MemoryFileReader does.
std::string plain_memory_file(const SourceFile& file);

Problem missing_memory_file(std::string_view path, const Place& place);

}  // namespace gamechip::hdl::verilog
