#include "panel/terminal/glyphs.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

namespace gamechip::panel::terminal {
namespace {

/// From the space to the underscore. Each is seven rows of five dots, a digit of base 32 to a row.
constexpr std::array<std::string_view, 64> kLetterShapes{
    "0000000", "4444404", "AA00000", "0AVAVA0", "4FKE5U4", "PP248JJ", "8KK8LID", "4400000",
    "2444442", "8444448", "0LEVEL0", "044V440", "0000448", "000E000", "0000004", "122488G",
    "EHHLHHE", "4CK444V", "U11EGGV", "U11E11U", "HHHV111", "VGGU11U", "EGGUHHE", "V112444",
    "EHHEHHE", "EHHF11E", "0040040", "0040448", "0248420", "00V0V00", "0842480", "U116404",
    "EHNLNGF", "EHHVHHH", "UHHUHHU", "FGGGGGF", "UHHHHHU", "VGGUGGV", "VGGUGGG", "FGGJHHF",
    "HHHVHHH", "V44444V", "11111HE", "HHISIHH", "GGGGGGV", "HRLHHHH", "HPLJHHH", "EHHHHHE",
    "UHHUGGG", "EHHHHID", "UHHUIHH", "FGGE11U", "V444444", "HHHHHHE", "HHHHAA4", "HHHHLRH",
    "HHA4AHH", "HHA4444", "V1248GV", "E88888E", "G884221", "E22222E", "4AH0000", "000000V",
};

bool is_among(char32_t glyph, std::u32string_view glyphs) {
  return glyphs.find(glyph) != std::u32string_view::npos;
}

bool letter_has_dot(char32_t letter, int x, int y) {
  constexpr int kTop = 2;
  if (letter >= U'a' && letter <= U'z') letter -= U'a' - U'A';
  const std::string_view rows =
      kLetterShapes[(letter >= U' ' && letter <= U'_' ? letter : U'?') - U' '];
  if (x > 4 || y < kTop || y - kTop >= std::ssize(rows)) return false;
  const char digit = rows[y - kTop];
  return ((digit <= '9' ? digit - '0' : digit - 'A' + 10) >> (4 - x) & 1) != 0;
}

/// `x` and `y` are from the middle of the cell.
bool line_has_dot(char32_t line, int x, int y) {
  const int half_width = is_among(line, U"━┃") ? 1 : 0;
  if (std::abs(y) <= half_width && x <= 0 && is_among(line, U"─━┐┘┤┬┴┼╮╯")) return true;
  if (std::abs(y) <= half_width && x >= 0 && is_among(line, U"─━┌└├┬┴┼╭╰")) return true;
  if (std::abs(x) <= half_width && y <= 0 && is_among(line, U"|│┃└┘├┤┴┼╰╯")) return true;
  return std::abs(x) <= half_width && y >= 0 && is_among(line, U"|│┃┌┐├┤┬┼╭╮");
}

}  // namespace

bool has_dot(char32_t glyph, int x, int y) {
  const int across = x - 2;
  const int down = y - 5;
  const int distance_squared = across * across + down * down;
  switch (glyph) {
    case U'█': return true;
    case U'▀': return y < kGlyphHeight / 2;
    case U'▄': return y >= kGlyphHeight / 2;
    case U'▌': return x < kGlyphWidth / 2;
    case U'▐': return x >= kGlyphWidth / 2;
    case U'░': return x % 2 == 0 && (x / 2 + y) % 2 == 0;
    case U'■': return across <= 2 && std::abs(down) <= 2;
    case U'▮': return across <= 2 && std::abs(down) <= 4;
    case U'▯':
      return across <= 2 && std::abs(down) <= 4 && (std::abs(across) == 2 || std::abs(down) == 4);
    case U'●': return distance_squared <= 5;
    case U'○': return distance_squared == 4 || distance_squared == 5;
    case U'·': return distance_squared == 0;
    default: break;
  }
  const bool is_line = glyph == U'|' || (glyph >= U'─' && glyph <= U'╰');
  return is_line ? line_has_dot(glyph, across, down) : letter_has_dot(glyph, x, y);
}

}  // namespace gamechip::panel::terminal
