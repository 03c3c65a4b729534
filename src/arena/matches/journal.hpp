// The file from which a run resumes: a comment that names the run, then its games as ordinary
// records, in order. It is only appended to, so the most that a kill can leave is half a pair at
// the end, which the next run cuts off and plays again.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

#include "arena/matches/pair.hpp"
#include "support/process/descriptor.hpp"

namespace gamechip {

/// Every method throws an InputError or a ComputerFault that names the file.
class Journal {
 public:
  static constexpr int kVersion = 2;

  /// Opens or creates the file, and keeps other runs out of it.
  Journal(std::filesystem::path path, const Plan& plan);

  /// Gives `take` the pairs in the file, for as long as it returns true. A file that belongs to
  /// another run, or to a player whose files have changed since, is refused and left alone; the
  /// number of rounds and the test may differ.
  void read(const std::function<bool(const PlayedPair&)>& take);

  /// The pairs must follow those that were read, and hold all their records.
  void append(std::span<const PlayedPair> pairs);

 private:
  void write(std::string_view text);
  [[noreturn]] void fail(std::string_view action) const;

  std::filesystem::path path_;
  const Plan& plan_;
  Descriptor file_;
};

}  // namespace gamechip
