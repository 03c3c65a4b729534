// The values in the files of boards and of chips: kinds of pin, and lists of labels.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "boards/board.hpp"
#include "support/toml/table.hpp"

namespace gamechip::boards {

std::string_view name_of(Kind kind);

// These throw InputError. Words are safe to put in any tool's script.

/// The key `kind`.
Kind read_kind(const TomlTable& table, std::initializer_list<Kind> allowed);

/// Words of letters, digits, `_`, `.` and `-`, in upper case. "SW2..SW0" stands for three.
std::vector<std::string> read_words(const TomlTable& table, std::string_view key);
/// Just one word, which must be there.
std::string read_word(const TomlTable& table, std::string_view key);
/// One of a few words, in lower case.
std::string read_choice(const TomlTable& table, std::string_view key,
                        const std::vector<std::string>& choices);

}  // namespace gamechip::boards
