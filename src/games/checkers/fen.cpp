#include "games/checkers/fen.hpp"

#include <algorithm>
#include <vector>

#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

/// One item of a side's list: "18", "K10" or "1-12".
struct Placement {
  Piece piece;
  Square first;
  Square last;
};

std::optional<Seat> side_of_letter(std::string_view letter) {
  if (letter == "B" || letter == "R") return kBlack;
  if (letter == "W") return kWhite;
  return std::nullopt;
}

Placement parse_placement(Seat side, std::string_view item) {
  const auto square = [item](std::string_view text) {
    const auto number = parse_unsigned(trim(text.substr(text.starts_with('K') ? 1 : 0)));
    if (!number) throw InputError("{} is not a square such as 18, K10 or 1-12", quote(item));
    if (*number < 1 || *number > kSquares) {
      throw InputError("there is no square {}; they run from 1 to {}", *number, kSquares);
    }
    return static_cast<Square>(*number);
  };
  const std::size_t dash = item.find('-');
  const Square first = square(item.substr(0, dash));
  const Square last = dash == std::string_view::npos ? first : square(trim(item.substr(dash + 1)));
  if (last < first) throw InputError("the range {} runs backward", quote(item));
  return {{side, item.starts_with('K')}, first, last};
}

std::vector<Placement> parse_sides(std::span<const std::string_view> fields) {
  std::vector<Placement> placements;
  std::array<bool, 2> listed{};
  for (const std::string_view field : fields) {
    // Some programs add a half-move clock and a move number, as in ":H0:F1".
    if (field.empty() ||
        ((field[0] == 'H' || field[0] == 'F') && parse_unsigned(field.substr(1)))) {
      continue;
    }
    const auto side = side_of_letter(field.substr(0, 1));
    if (!side) throw InputError("a list of pieces starts with W or B, unlike {}", quote(field));
    if (std::exchange(listed[index_of(*side)], true)) {
      throw InputError("{}'s pieces are listed twice", colour_of(*side));
    }
    for (const std::string_view item : split(field.substr(1), ',')) {
      if (!item.empty()) placements.push_back(parse_placement(*side, item));
    }
  }
  if (!listed[0] && !listed[1]) throw InputError("the pieces are missing, as in B:W18,K22:B1-12");
  return placements;
}

void place_pieces(Position& position, std::span<const Placement> placements, bool ranges) {
  Bitboard placed = 0;
  for (const auto& [piece, first, last] : placements) {
    if ((first != last) != ranges) continue;
    for (Square square = first; square <= last; ++square) {
      if ((placed & bit(square)) != 0) throw InputError("square {} is given twice", square);
      placed |= bit(square);
      position.put(square, piece);
    }
  }
}

Position parse_bare_fen(std::string_view text) {
  const std::vector<std::string_view> fields = split(text, ':');
  const auto mover = side_of_letter(fields.front());
  if (!mover) throw InputError("it must start with the side to move, as in B:W18,K22:B1-12");

  Position position{.mover = *mover};
  const std::vector<Placement> placements = parse_sides(std::span(fields).subspan(1));
  place_pieces(position, placements, true);
  place_pieces(position, placements, false);
  for (const Seat side : {kBlack, kWhite}) {
    if (const Bitboard men = position.men_of(side) & crowning_row(side); men != 0) {
      throw InputError("{0}'s man on {1} would have been crowned; a king is written K{1}",
                       colour_of(side), first_square(men));
    }
  }
  return position;
}

}  // namespace

Position parse_fen(std::string_view text) {
  const std::string upper = to_upper(text);
  std::string_view bare = upper;
  const auto strip = [&bare](std::string_view front, std::string_view back) {
    bare.remove_prefix(std::min(bare.find_first_not_of(front), bare.size()));
    bare = bare.substr(0, bare.find_last_not_of(back) + 1);
  };
  // A whole tag, as programs put it on the clipboard.
  strip("[ \t", "]\"'. \t\r\n");
  if (bare.starts_with("FEN")) bare.remove_prefix(3);
  strip("\"' \t", "");
  try {
    return parse_bare_fen(bare);
  } catch (const InputError& error) {
    throw InputError("bad FEN {}: {}", quote(text), error.what());
  }
}

std::string to_fen(const Position& position) {
  std::string fen(1, colour_of(position.mover).front());
  for (const Seat side : {kWhite, kBlack}) {
    fen += {':', colour_of(side).front()};
    for (Bitboard set = position.of(side); set != 0; set &= set - 1) {
      const Square square = first_square(set);
      if (set != position.of(side)) fen += ',';
      if ((position.kings & bit(square)) != 0) fen += 'K';
      fen += std::to_string(square);
    }
  }
  return fen;
}

}  // namespace gamechip::checkers
