#include "games/checkers/engine/sealed_file.hpp"

#include <bit>

#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie");

std::string SealedFormat::seal(std::string_view contents) const {
  return fmt::format("gamechip checkers {} {} {}\n", kind, version, to_hex(digest_of(contents)))
      .append(contents);
}

std::string_view SealedFormat::open(std::string_view bytes, std::string_view name) const {
  const std::string title = fmt::format("gamechip checkers {} ", kind);
  if (!bytes.starts_with(title)) throw InputError("{}: not a checkers {} file", name, kind);
  bytes.remove_prefix(title.size());

  const auto found = parse_unsigned(bytes.substr(0, bytes.find(' ')));
  if (found > version) {
    throw InputError("{}: this {} file has version {}, and this gamechip reads version {}", name,
                     kind, *found, version);
  }
  const std::size_t line_size = bytes.find('\n') + 1;
  const std::string_view contents = bytes.substr(line_size);
  if (bytes.substr(0, line_size) != fmt::format("{} {}\n", version, to_hex(digest_of(contents)))) {
    throw InputError("{}: the file is damaged: its checksum does not match", name);
  }
  return contents;
}

}  // namespace gamechip::checkers
