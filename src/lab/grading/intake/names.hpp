// People's names, as course sites, zip files and spreadsheets each spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gamechip::grading {

/// Its words in lower case and without accents: "O'Neil, Zoë" has "o", "neil" and "zoe".
std::vector<std::string> plain_words(std::string_view name);

/// Those words run together, so that two spellings of a name can be compared.
std::string plain_name(std::string_view name);

/// Those words as a short name that is safe for a file. It is never empty.
std::string file_name_for(std::string_view name);

}  // namespace gamechip::grading
