#include "hdl/tools/job_cache.hpp"

#include <algorithm>

#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

// An entry is a list of fields, each its length on a line and then its bytes: the format, the
// digest of all that follows, the log, and the name and contents of each output.
constexpr std::string_view kEntryFormat = "gamechip job 1";

std::string as_field(std::string_view bytes) { return fmt::format("{}\n{}", bytes.size(), bytes); }

std::string_view take_field(std::string_view& rest) {
  const std::size_t end = rest.find('\n');
  const auto size = parse_unsigned(rest.substr(0, end));
  if (end == std::string_view::npos || !size || *size >= rest.size() - end) {
    throw InputError("the entry is cut short");
  }
  const std::string_view bytes = rest.substr(end + 1, *size);
  rest.remove_prefix(end + 1 + *size);
  return bytes;
}

}  // namespace

std::optional<JobResult> JobCache::find(const std::string& key) const try {
  const std::string entry = read_bytes(folder_ / key, most_bytes_);
  std::string_view rest = entry;
  if (take_field(rest) != kEntryFormat) return std::nullopt;
  const std::string_view digest = take_field(rest);
  if (digest != to_hex(digest_of(rest))) return std::nullopt;

  JobResult result{.ok = true, .log = std::string(take_field(rest))};
  while (!rest.empty()) {
    const std::string name(take_field(rest));
    result.outputs[name] = take_field(rest);
  }
  std::error_code read_only;
  last_write_time(folder_ / key, std::filesystem::file_time_type::clock::now(), read_only);
  return result;
} catch (const Error&) {
  return std::nullopt;
}

void JobCache::keep(const std::string& key, const JobResult& result) const try {
  std::string body = as_field(result.log);
  for (const auto& [name, bytes] : result.outputs) body += as_field(name) + as_field(bytes);
  make_folder(folder_);
  write_atomically(folder_ / key,
                   as_field(kEntryFormat) + as_field(to_hex(digest_of(body))) + body);
  if (key.ends_with('0')) trim();  // One digest in sixteen does.
} catch (const Error&) {
  // The next run does the job again.
}

void JobCache::trim() const try {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
  std::error_code gone;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    entries.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::ranges::sort(entries, std::greater{});
  std::uint64_t total = 0;
  for (const auto& [used, path] : entries) {
    const std::uint64_t size = file_size(path, gone);
    if (!gone) total += size;
    if (total > most_bytes_) remove(path, gone);
  }
} catch (const std::filesystem::filesystem_error&) {
  // Somebody has removed the folder, which leaves nothing to trim.
}

}  // namespace gamechip::hdl
