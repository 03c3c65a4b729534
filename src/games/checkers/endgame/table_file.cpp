#include "games/checkers/endgame/table_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::endgame {
namespace {

constexpr std::string_view kMagic = "gamechip-endgame";
constexpr std::size_t kWord = 4;
/// The magic, the version and their checksum. Every version starts so.
constexpr std::size_t kPreambleBytes = kMagic.size() + 2 * kWord;

/// The material, the census, two words for each block, and a checksum.
constexpr std::size_t header_bytes(std::size_t blocks) { return kWord * (1 + 4 + 2 * blocks + 1); }

std::uint32_t checksum_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void put_word(std::string& bytes, std::uint64_t word) {
  assert(word <= UINT32_MAX);
  for (std::size_t i = 0; i < kWord; ++i) bytes.push_back(static_cast<char>(word >> 8 * i));
}

std::uint32_t take_word(std::string_view& bytes) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < kWord; ++i) {
    word |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
  }
  bytes.remove_prefix(kWord);
  return word;
}

std::string sealed(std::string bytes) {
  put_word(bytes, checksum_of(bytes));
  return bytes;
}

bool is_sealed(std::string_view bytes) {
  std::string_view seal = bytes.substr(bytes.size() - kWord);
  return take_word(seal) == checksum_of(bytes.substr(0, bytes.size() - kWord));
}

std::uint32_t word_for(Material material) {
  return material.mover.men | material.mover.kings << 8 | material.enemy.men << 16 |
         material.enemy.kings << 24;
}

}  // namespace

Census& Census::operator+=(const Census& more) {
  wins += more.wins;
  draws += more.draws;
  losses += more.losses;
  longest_defence = std::max(longest_defence, more.longest_defence);
  return *this;
}

std::filesystem::path TableFile::path_in(const std::filesystem::path& folder, Material material) {
  return folder / (material.name() + ".table");
}

bool TableFile::exists(const std::filesystem::path& folder, Material material) {
  std::error_code absent;
  return std::filesystem::exists(
      std::filesystem::symlink_status(path_in(folder, material), absent));
}

void TableFile::write(const std::filesystem::path& folder, Material material, const Census& census,
                      std::span<const std::string> blocks) {
  assert(blocks.size() == 2 * blocks_per_section(material));
  std::string preamble(kMagic);
  put_word(preamble, kVersion);

  std::string header;
  put_word(header, word_for(material));
  for (const std::uint64_t count : {census.wins, census.draws, census.losses}) {
    put_word(header, count);
  }
  put_word(header, census.longest_defence);
  std::uint64_t end = kPreambleBytes + header_bytes(blocks.size());
  for (const std::string& block : blocks) {
    put_word(header, end += block.size());
    put_word(header, checksum_of(block));
  }

  AtomicFile file(path_in(folder, material));
  file.write(sealed(preamble) + sealed(header));
  for (const std::string& block : blocks) file.write(block);
  file.commit();
}

TableFile::TableFile(const std::filesystem::path& folder, Material material)
    : name_(printable(path_in(folder, material).string())),
      file_(open(path_in(folder, material).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  struct stat status{};
  if (!file_ || fstat(file_.number(), &status) != 0) refuse_as_unreadable();
  if (!S_ISREG(status.st_mode)) refuse("is not a file");
  check_preamble();
  read_header(material);
  const auto size = static_cast<std::uint64_t>(status.st_size);
  if (size < bytes()) refuse("is cut short");
  if (size > bytes()) refuse("is damaged: it goes on past its last block");
}

void TableFile::check_preamble() const {
  if (read_at(0, kMagic.size()) != kMagic) refuse("is not an endgame table of gamechip");
  const std::string preamble = read_at(0, kPreambleBytes);
  std::string_view rest = std::string_view(preamble).substr(kMagic.size());
  const std::uint32_t version = take_word(rest);
  if (!is_sealed(preamble) || version == 0) refuse("is damaged: its version fails its checksum");
  if (version > kVersion) {
    throw NewerTable("{} has version {}, and this gamechip reads up to version {}", name_, version,
                     kVersion);
  }
}

void TableFile::read_header(Material material) {
  const std::string first_word = read_at(kPreambleBytes, kWord);
  std::string_view rest = first_word;
  if (take_word(rest) != word_for(material)) refuse("holds other pieces than its name says");

  const std::size_t blocks = 2 * blocks_per_section(material);
  const std::string header = read_at(kPreambleBytes, header_bytes(blocks));
  if (!is_sealed(header)) refuse("is damaged: its header fails its checksum");
  rest = std::string_view(header).substr(kWord);
  census_ = {take_word(rest), take_word(rest), take_word(rest), static_cast<int>(take_word(rest))};

  constexpr std::uint32_t kLargestBlock = 4 * kBlockSize;
  extents_.reserve(1 + blocks);
  extents_.push_back({static_cast<std::uint32_t>(kPreambleBytes + header.size()), 0});
  for (std::size_t i = 0; i < blocks; ++i) {
    const Extent extent{take_word(rest), take_word(rest)};
    if (extent.end < extents_.back().end || extent.end - extents_.back().end > kLargestBlock) {
      refuse(fmt::format("is damaged: block {} has an impossible size", i + 1));
    }
    extents_.push_back(extent);
  }
}

void TableFile::read(Section section, std::size_t number, Block& block) const {
  const std::size_t extent = first_extent(section) + number;
  if (!expand_block(read_extent(extent), block)) {
    refuse(fmt::format("is damaged: block {} cannot be expanded", extent));
  }
}

void TableFile::verify() const {
  for (std::size_t extent = 1; extent < extents_.size(); ++extent) read_extent(extent);
}

void TableFile::prefetch(Section section) const {
  const std::size_t before = first_extent(section) - 1;
  const std::uint32_t start = extents_[before].end;
  const std::uint32_t end = extents_[before + extents_.size() / 2].end;
  posix_fadvise(file_.number(), start, end - start, POSIX_FADV_WILLNEED);
}

std::size_t TableFile::first_extent(Section section) const {
  return section == Section::kValues ? 1 : 1 + extents_.size() / 2;
}

std::string TableFile::read_extent(std::size_t number) const {
  const std::uint32_t start = extents_[number - 1].end;
  std::string bytes = read_at(start, extents_[number].end - start);
  if (checksum_of(bytes) != extents_[number].checksum) {
    refuse(fmt::format("is damaged: block {} fails its checksum", number));
  }
  return bytes;
}

std::string TableFile::read_at(std::uint64_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t count =
        pread(file_.number(), &bytes[done], size - done, static_cast<off_t>(offset + done));
    if (count == 0) refuse("is cut short");
    if (count < 0 && errno != EINTR) refuse_as_unreadable();
    if (count > 0) done += count;
  }
  return bytes;
}

void TableFile::refuse(std::string_view cause) const { throw InputError("{} {}", name_, cause); }

void TableFile::refuse_as_unreadable() const { refuse("cannot be read: " + last_system_error()); }

}  // namespace gamechip::checkers::endgame
