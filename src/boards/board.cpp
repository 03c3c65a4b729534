#include "boards/board.hpp"

#include <algorithm>
#include <filesystem>

#include "boards/board_file.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

const Pin* find_pin(const Board& board, std::string Pin::* field, std::string_view value) {
  for (const Oscillator& oscillator : board.oscillators) {
    if (oscillator.pin.*field == value) return &oscillator.pin;
  }
  const auto pin = std::ranges::find(board.pins, value, field);
  return pin == board.pins.end() ? nullptr : &*pin;
}

/// "Nexys 4 DDR" and "nexys4-ddr" are one name.
bool same_board_name(std::string a, std::string b) {
  for (std::string* name : {&a, &b})
    std::erase_if(*name, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return equal_ignoring_case(a, b);
}

std::vector<Board> read_built_in_boards() {
  std::vector<Board> boards;
  for (const EmbeddedFile& file : board_files()) {
    LineReader lines = LineReader::from_text(file.bytes, std::string(file.name));
    boards.push_back(read_board(lines));
    boards.back().name = std::filesystem::path(file.name).stem();
  }
  std::ranges::sort(boards, {}, &Board::name);
  return boards;
}

}  // namespace

std::string Pin::port() const {
  std::string name = label;
  std::ranges::replace(name, '.', '_');
  std::ranges::replace(name, '-', '_');
  return name.front() >= 'A' && name.front() <= 'Z' ? name : "PIN" + name;
}

const Pin* Board::find(std::string_view label) const { return find_pin(*this, &Pin::label, label); }

const Pin* Board::at_ball(std::string_view ball) const { return find_pin(*this, &Pin::ball, ball); }

std::vector<const Pin*> Board::pins_of(const sim::Wire& wire) const {
  std::vector<const Pin*> found;
  for (const std::string_view label : words_of(wire.chip_pin)) found.push_back(find(label));
  return found;
}

const std::vector<Board>& built_in_boards() {
  static const std::vector<Board> kBoards = read_built_in_boards();
  return kBoards;
}

Board find_built_in_board(const std::string& name) {
  const auto is_meant = [&](const std::string& other) { return same_board_name(other, name); };
  std::vector<std::string> names;
  for (const Board& board : built_in_boards()) {
    if (is_meant(board.name) || std::ranges::any_of(board.aliases, is_meant)) return board;
    for (const auto& [model, device] : board.variants) {
      if (!is_meant(model)) continue;
      Board variant = board;
      variant.device = device;
      return variant;
    }
    names.push_back(board.name);
  }
  throw InputError("{}", unknown_name("board", name, names));
}

Board find_board(const std::string& name_or_path, std::istream& standard_input) {
  try {
    return find_built_in_board(name_or_path);
  } catch (const InputError&) {
    std::error_code ignored;
    if (name_or_path != "-" && name_or_path.find_first_of("./") == std::string::npos &&
        !std::filesystem::is_regular_file(name_or_path, ignored))
      throw;
  }
  LineReader lines = LineReader::open(name_or_path, standard_input);
  return read_board(lines);
}

}  // namespace gamechip::boards
