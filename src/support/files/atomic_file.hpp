// Writing a file so that a crash or a full disk leaves the earlier one whole.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/process/descriptor.hpp"

namespace gamechip {

/// A draft beside the target, which takes the target's place on commit() and is removed otherwise.
/// A target that cannot be replaced, such as a pipe, /dev/null or /dev/stdout, is written directly.
/// Every method throws as throw_system_error() does, with the target's name and the cause.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path target);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);

  /// For a library that insists on opening the file itself.
  const std::filesystem::path& draft_path() const { return draft_; }

  void commit();

 private:
  void flush();
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::string pending_;
  Descriptor file_;
};

void write_atomically(const std::filesystem::path& target, std::string_view bytes);

}  // namespace gamechip
