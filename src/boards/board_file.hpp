// Reads the file that describes a board. docs/projects/boards.md gives the format.
#pragma once

#include <cstdint>
#include <span>

#include "boards/board.hpp"
#include "support/embedded_file.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip {
/// The files of the built-in boards, by names such as "basys3.toml".
std::span<const EmbeddedFile> board_files();
}  // namespace gamechip

namespace gamechip::boards {

inline constexpr std::uint64_t kBoardVersion = 2;

/// Throws InputError.
Board read_board(LineReader& lines);

}  // namespace gamechip::boards
