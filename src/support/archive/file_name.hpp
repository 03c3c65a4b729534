// The names of files, however a system or an archive spells them.
#pragma once

#include <string>
#include <string_view>

namespace gamechip {

/// UTF-8 in which each letter and its accents are one character (NFC).
std::string composed(std::string_view text);

/// A file's name as composed UTF-8. Bytes that are not UTF-8 are read as code page 437, which is
/// what a zip file has unless it says otherwise.
std::string decode_name(std::string_view bytes);

}  // namespace gamechip
