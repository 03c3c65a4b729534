#include "support/files/files.hpp"

#include <fcntl.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <system_error>
#include <utility>

#include "support/computer_fault.hpp"
#include "support/error.hpp"
#include "support/process/descriptor.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip {

std::string read_bytes(const std::filesystem::path& path, std::uint64_t limit) {
  const std::string action = "cannot read " + printable(path.string());
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_system_error(errno, action);
  std::string bytes;
  for (;;) {
    const std::ptrdiff_t count = file.read_onto(bytes);
    if (count < 0 && errno == EISDIR) throw InputError("{}: it is a folder", action);
    if (count < 0) throw_system_error(errno, action);
    if (count == 0) return bytes;
    if (bytes.size() > limit) {
      throw InputError("{}: it is larger than the limit of {}", action, format_bytes(limit));
    }
  }
}

std::string decode_text(std::string_view bytes, std::string name) {
  LineReader reader = LineReader::from_text(to_utf8(bytes), std::move(name));
  std::string text;
  while (const auto line = reader.next()) text.append(*line).push_back('\n');
  return text;
}

std::string read_text(const std::filesystem::path& path, std::uint64_t limit) {
  return decode_text(read_bytes(path, limit), printable(path.string()));
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error)
    throw_system_error(error.value(), "cannot make the folder " + printable(path.string()));
}

std::string format_bytes(std::uint64_t count) {
  constexpr std::array kUnits{"KiB", "MiB", "GiB", "TiB"};
  if (count < 1024) return count_of(count, "byte");
  double amount = static_cast<double>(count) / 1024;
  std::size_t unit = 0;
  for (; amount >= 1024 && unit + 1 < kUnits.size(); ++unit) amount /= 1024;
  return fmt::format("{:g} {}", std::round(amount * 10) / 10, kUnits[unit]);
}

}  // namespace gamechip
