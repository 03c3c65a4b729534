// Ppm in records: its moves, setup and state.

#include "games/ppm/game.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::ppm {

Code parse_code(std::string_view text) {
  const auto bits = parse_unsigned(text, 16);
  if (text.size() != kCodePositions || !bits) {
    throw InputError(R"("code" must be two hex digits, such as "D5", not {})", quote(text));
  }
  return {static_cast<std::uint8_t>(*bits)};
}

std::vector<std::uint8_t> parse_digits(std::string_view text) {
  std::vector<std::uint8_t> digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ' ') continue;
    if (text[i] < '0' || text[i] > '9') {
      throw InputError("\"digits\" may hold only 0 to 9, but from digit {} it reads {}",
                       digits.size() + 1, quote(text.substr(i)));
    }
    digits.push_back(static_cast<std::uint8_t>(text[i] - '0'));
  }
  return digits;
}

Game Game::from_setup(const Json& setup) {
  const Code code = parse_code(trim(string_field(setup, "code")));
  return {code, parse_digits(trim(string_field(setup, "digits")))};
}

Move Game::parse(std::string_view text) {
  text = trim(text);
  if (equal_ignoring_case(text, "skip")) return Move::skip();
  for (const Move play : kPlays) {
    if (equal_ignoring_case(text, notation(play))) return play;
  }
  throw IllegalMove("a move is d0 to d3 (direct), a0 to a3 (add) or skip");
}

std::string Game::notation(Move move) {
  if (move.is_skip()) return "skip";
  return {move.is_add() ? 'a' : 'd', static_cast<char>('0' + move.position)};
}

Json Game::setup() const {
  std::string digits;
  for (const std::uint8_t digit : digits_) digits += static_cast<char>('0' + digit);
  return {{"code", fmt::format("{:02X}", code_.bits)}, {"digits", digits}};
}

Json Game::state() const { return state_json(now_.displays, now_.points); }

Json state_json(Displays displays, const std::array<int, 2>& points) {
  return {{"displays", fmt::format("{:04X}", displays.bits)}, {"points", points}};
}

}  // namespace gamechip::ppm
