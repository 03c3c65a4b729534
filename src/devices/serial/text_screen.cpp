#include "devices/serial/text_screen.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::devices {
namespace {

/// Whether the cell holds the start of a UTF-8 character, but not all of it.
bool is_unfinished(const std::string& cell) {
  return !cell.empty() && std::countl_one(static_cast<std::uint8_t>(cell[0])) > std::ssize(cell);
}

}  // namespace

void TextScreen::put(char byte) {
  constexpr int kTabStop = 8;
  constexpr char32_t kControlPictures = 0x2400;
  if (sequence_ && byte >= ' ') return continue_sequence(byte);
  switch (byte) {
    case '\0':
    case '\a':
    case '\x7f': return;
    case '\b': return move_to(row_, column_ - 1);
    case '\t': return move_to(row_, (column_ / kTabStop + 1) * kTabStop);
    case '\r': return move_to(row_, 0);
    case '\n': return feed_line();
    case '\f': erase_in_screen(2); return move_to(0, 0);
    case '\x1b': sequence_ = ""; return;
    default: break;
  }

  const auto code = static_cast<std::uint8_t>(byte);
  Line& cells = line(row_);
  if (code < ' ') {
    std::string symbol;
    append_utf8(symbol, kControlPictures + code);
    print(std::move(symbol));
  } else if (std::countl_one(code) == 1 && column_ > 0 && column_ <= std::ssize(cells) &&
             is_unfinished(cells[column_ - 1])) {
    cells[column_ - 1] += byte;
  } else {
    print({byte});
  }
}

std::string TextScreen::text() const {
  std::string text;
  for (const Line& cells : lines_) {
    std::string bytes;
    for (const std::string& cell : cells) bytes += cell.empty() ? " " : cell;
    bytes.erase(bytes.find_last_not_of(' ') + 1);
    text += printable(is_utf8(bytes) ? bytes : to_utf8(bytes, "UTF-8")) + '\n';
  }
  return text.erase(text.find_last_not_of('\n') + 1);
}

void TextScreen::print(std::string character) {
  if (column_ == kColumns) feed_line();
  Line& cells = line(row_);
  if (std::ssize(cells) <= column_) cells.resize(column_ + 1);
  cells[column_++] = std::move(character);
}

void TextScreen::continue_sequence(char byte) {
  constexpr std::size_t kLongestSequence = 64;
  std::string& sequence = *sequence_;
  const bool is_control_sequence = sequence.starts_with('[');
  const bool is_last = is_control_sequence ? byte >= '@' : byte >= '0' && byte != '[';
  if (!is_last && sequence.size() < kLongestSequence) return sequence.push_back(byte);
  if (is_control_sequence) {
    obey(byte, std::string_view(sequence).substr(1));
  } else if (byte == 'c') {
    *this = TextScreen();
  }
  sequence_.reset();
}

void TextScreen::obey(char command, std::string_view arguments) {
  const std::vector<std::string_view> numbers = split(arguments, ';');
  const auto number = [&](std::size_t index, int least) {
    const std::uint64_t value =
        index < numbers.size() ? parse_unsigned(numbers[index]).value_or(0) : 0;
    return static_cast<int>(std::clamp<std::uint64_t>(value, least, kColumns));
  };
  switch (command) {
    case 'A': return move_to(row_ - number(0, 1), column_);
    case 'B': return move_to(row_ + number(0, 1), column_);
    case 'C': return move_to(row_, column_ + number(0, 1));
    case 'D': return move_to(row_, column_ - number(0, 1));
    case 'G': return move_to(row_, number(0, 1) - 1);
    case 'H':
    case 'f': return move_to(number(0, 1) - 1, number(1, 1) - 1);
    case 'J': return erase_in_screen(number(0, 0));
    case 'K': return erase_in_line(number(0, 0));
    default: return;
  }
}

/// Mode 0 erases from the cursor on, mode 1 up to the cursor, and any other erases all.
void TextScreen::erase_in_line(int mode) {
  Line& cells = line(row_);
  const int end = std::min(mode == 1 ? column_ + 1 : kColumns, static_cast<int>(cells.size()));
  for (int column = mode == 0 ? column_ : 0; column < end; ++column) cells[column].clear();
}

void TextScreen::erase_in_screen(int mode) {
  if (mode > 1) return lines_.assign(kRows, {});
  erase_in_line(mode);
  for (int row = mode == 0 ? row_ + 1 : 0; row < (mode == 1 ? row_ : kRows); ++row)
    line(row).clear();
}

void TextScreen::feed_line() {
  if (row_ == kRows - 1) lines_.emplace_back();
  if (lines_.size() > kMostLines) lines_.pop_front();
  move_to(row_ + 1, 0);
}

void TextScreen::move_to(int row, int column) {
  row_ = std::clamp(row, 0, kRows - 1);
  column_ = std::clamp(column, 0, kColumns - 1);
}

}  // namespace gamechip::devices
