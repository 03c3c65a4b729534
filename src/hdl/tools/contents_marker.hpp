// How an array's initial contents get past Yosys.
//
// A marker is a `reg` with these attributes, in the scope of the `initial` block that it replaces a
// statement of. It is 1 if that statement runs. Markers apply in the order of their numbers, and
// before anything that Yosys itself has put in the array.
#pragma once

#include <string_view>

namespace gamechip::hdl::contents_marker {

inline constexpr std::string_view kNumber = "gamechip_number";
inline constexpr std::string_view kArray = "gamechip_array";  ///< Its name.
inline constexpr std::string_view kLine = "gamechip_line";    ///< The statement's.
/// The left and the right bound of each dimension, in 32 bits each.
inline constexpr std::string_view kBounds = "gamechip_bounds";

/// For a loop: the whole array, with `x` in the words that the loop leaves alone.
inline constexpr std::string_view kWords = "gamechip_words";

// For `$readmemh` and `$readmemb`: the arguments, and 16 or 2.
inline constexpr std::string_view kFile = "gamechip_file";
inline constexpr std::string_view kFirst = "gamechip_first";
inline constexpr std::string_view kLast = "gamechip_last";
inline constexpr std::string_view kBase = "gamechip_base";

}  // namespace gamechip::hdl::contents_marker
