// The shapes of characters, for drawing a canvas where there is no terminal to do it.
#pragma once

namespace gamechip::panel::terminal {

/// A cell, in dots.
inline constexpr int kGlyphWidth = 6;
inline constexpr int kGlyphHeight = 12;

/// Whether a glyph covers a dot of its cell. It knows ASCII, with small letters drawn as capitals,
/// and the lines, blocks and lamps of the drawings. Any other glyph is a question mark.
bool has_dot(char32_t glyph, int x, int y);

}  // namespace gamechip::panel::terminal
