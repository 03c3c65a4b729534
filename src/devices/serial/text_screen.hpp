// The screen of a serial terminal, with the VT100's commonest controls.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace gamechip::devices {

/// It takes UTF-8, and obeys CR, LF, backspace, tab, form feed, and the escape sequences that move
/// the cursor or erase. LF also returns to the first column. Other escape sequences, such as
/// colours, are dropped. Other control characters show as their symbols, such as "␁".
class TextScreen {
 public:
  static constexpr int kColumns = 80;
  static constexpr int kRows = 24;
  /// With the lines that have scrolled off the top.
  static constexpr int kMostLines = 200;

  void put(char byte);
  /// The lines, without the blank space at the end of each and of the whole.
  std::string text() const;

 private:
  using Line = std::vector<std::string>;  // A cell has the bytes of one character.

  void print(std::string character);
  void continue_sequence(char byte);
  void obey(char command, std::string_view arguments);
  void erase_in_line(int mode);
  void erase_in_screen(int mode);
  void feed_line();
  void move_to(int row, int column);
  Line& line(int row) { return lines_[lines_.size() - kRows + row]; }

  std::deque<Line> lines_{kRows};  // The last `kRows` are the screen.
  int row_ = 0;
  int column_ = 0;                       // `kColumns` when the next character must wrap.
  std::optional<std::string> sequence_;  // What has come since an ESC.
};

}  // namespace gamechip::devices
