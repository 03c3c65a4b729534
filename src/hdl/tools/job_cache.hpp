// The results of jobs that succeeded, by the digest of all that went into them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "hdl/tools/job.hpp"

namespace gamechip::hdl {

/// Nothing here throws: an entry that cannot be read, or is damaged, is one that is not there.
class JobCache {
 public:
  /// Past `most_bytes`, the entries that were used longest ago are removed, now and then.
  explicit JobCache(std::filesystem::path folder, std::uint64_t most_bytes = 256 << 20)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  std::optional<JobResult> find(const std::string& key) const;
  void keep(const std::string& key, const JobResult& result) const;
  void trim() const;

 private:
  std::filesystem::path folder_;
  std::uint64_t most_bytes_;
};

}  // namespace gamechip::hdl
