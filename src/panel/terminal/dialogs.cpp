#include "panel/terminal/dialogs.hpp"

#include <algorithm>

#include "support/text/unicode.hpp"

namespace gamechip::panel::terminal {

void Menu::steer(Key key) {
  const int count = static_cast<int>(items.size());
  if (key == kDown || key == kTab) chosen = (chosen + 1) % count;
  if (key == kUp || key == kBackTab) chosen = (chosen + count - 1) % count;
}

void Menu::draw(Canvas canvas) const {
  int indent = 0;
  for (const Item& item : items) {
    if (!item.detail.empty()) indent = std::max(indent, width_of(item.label) + 5);
  }
  const int width = canvas.width() - indent;
  std::vector<int> tops{0};
  for (const Item& item : items) {
    tops.push_back(tops.back() + std::max(static_cast<int>(wrap(item.detail, width).size()), 1));
  }

  canvas.write(0, 1, title, kBold);
  Canvas list = canvas.below(3);
  const int first = scroll_to(tops[chosen], tops.back(), list.height());
  for (int index = 0; index < std::ssize(items); ++index) {
    const int y = tops[index] - first;
    list.write(0, y, (index == chosen ? "> " : "  ") + items[index].label + " ",
               index == chosen ? kReverse : Style{});
    list.window({indent, 0, width, list.height()}).write_wrapped(y, items[index].detail, kDim);
  }
}

void Question::edit(Key key) {
  constexpr Key kControlU = 0x15;
  constexpr std::size_t kLongest = 4096;
  if (is_character(key) && answer.size() < kLongest) append_utf8(answer, key);
  if (key == kControlU) answer.clear();
  if (key == kBackspace && !answer.empty()) {
    do {
      answer.pop_back();
    } while (!is_utf8(answer));
  }
}

void Question::draw(Canvas canvas) const {
  const int start = std::min(0, canvas.width() - width_of(prompt + answer) - 2);
  const int x = canvas.write(canvas.write(start, 0, prompt + " ", kAttention), 0, answer);
  canvas.put(x, 0, U' ', kReverse);
}

}  // namespace gamechip::panel::terminal
