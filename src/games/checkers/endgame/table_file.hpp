// The file of one table. docs/checkers/tables.md gives its layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "games/checkers/endgame/block.hpp"
#include "games/checkers/endgame/material.hpp"
#include "support/error.hpp"
#include "support/process/descriptor.hpp"

namespace gamechip::checkers::endgame {

/// The positions of one table or several, by their value for the mover.
struct Census {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  int longest_defence = 0;  ///< The most plies to progress in any lost position.

  Census& operator+=(const Census& more);
  friend bool operator==(const Census&, const Census&) = default;
};

/// Neither says anything of a hole, or of a position in which the mover must capture.
enum class Section : std::uint8_t {
  kValues,     ///< A symbol is a Value.
  kDistances,  ///< For lost positions only: one more than the plies to progress.
};

/// A table that a later release wrote. It may well be sound, so it is not to be replaced.
class NewerTable : public InputError {
 public:
  using InputError::InputError;
};

/// Every method throws InputError, with the path and the cause. Any threads may share one.
class TableFile {
 public:
  static constexpr std::uint32_t kVersion = 1;

  static std::filesystem::path path_in(const std::filesystem::path& folder, Material material);
  /// Whether anything at all has the table's name.
  static bool exists(const std::filesystem::path& folder, Material material);
  static std::size_t blocks_per_section(Material material) {
    return (material.size() + kBlockSize - 1) / kBlockSize;
  }

  /// `blocks` are compressed: those of the values, and then those of the distances.
  static void write(const std::filesystem::path& folder, Material material, const Census& census,
                    std::span<const std::string> blocks);

  /// Checks everything but the blocks.
  TableFile(const std::filesystem::path& folder, Material material);

  const Census& census() const { return census_; }
  std::uint64_t bytes() const { return extents_.back().end; }

  void read(Section section, std::size_t number, Block& block) const;
  /// Checks every block.
  void verify() const;
  /// Asks the system to fetch the section from the disk, without waiting for it.
  void prefetch(Section section) const;

 private:
  struct Extent {
    std::uint32_t end;  // In the file.
    std::uint32_t checksum;
  };

  void check_preamble() const;
  void read_header(Material material);
  std::size_t first_extent(Section section) const;
  std::string read_extent(std::size_t number) const;
  std::string read_at(std::uint64_t offset, std::size_t size) const;
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void refuse_as_unreadable() const;

  std::string name_;
  Descriptor file_;
  Census census_;
  std::vector<Extent> extents_;  // The header, and then each block.
};

}  // namespace gamechip::checkers::endgame
