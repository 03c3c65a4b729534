#include "panel/terminal/wave_view.hpp"

#include <algorithm>

#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

using Entries = std::span<const sim::History::Entry>;

/// A column is blank before the recording began, and is shaded where it holds several changes. A
/// bus has its value after each change, where there is room for all of it.
std::string wave_text(const sim::Probe& probe, Entries entries, Duration start, Duration column,
                      int columns) {
  const auto count_until = [&](int edge) {
    const auto after =
        std::ranges::upper_bound(entries, start + edge * column, {}, &sim::History::Entry::time);
    return after - entries.begin();
  };
  std::string text;
  for (int x = 0; x < columns;) {
    const auto known = count_until(x);
    int steady = 0;
    while (x + steady < columns && count_until(x + steady + 1) == known) ++steady;
    if (steady == 0) {
      text += count_until(x + 1) - known > 1 ? "░" : "│";
      ++x;
      continue;
    }
    x += steady;
    std::string_view line = " ";
    if (known > 0 && probe.signal.width() == 1) {
      line = entries[known - 1].value != 0 ? "▔" : "▁";
    } else if (known > 0) {
      line = "─";
      if (const std::string value = probe.format(entries[known - 1].value);
          std::ssize(value) <= steady) {
        text += value;
        steady -= static_cast<int>(value.size());
      }
    }
    while (steady-- > 0) text += line;
  }
  return text;
}

/// The present value, or nothing if it is too long for its column.
std::string label_value(const sim::Probe& probe) {
  const std::string value = probe.format(probe.signal.read());
  return value.size() <= 9 ? value : "";
}

}  // namespace

bool WaveView::press(Key key, const sim::Board& board) {
  if (key != '+' && key != '-') return false;
  // The steps are 1, 2, 5, 10 and so on, from a quarter of a clock to a second.
  const char digit = std::to_string(column_.count()).front();
  const Duration next = key == '+' ? (digit == '5' ? column_ * 2 / 5 : column_ / 2)
                                   : (digit == '2' ? column_ * 5 / 2 : column_ * 2);
  const bool is_too_fine = 4 * in_seconds(next) * static_cast<double>(board.clock_hz()) < 1;
  if (key == '+' ? !is_too_fine : next <= std::chrono::seconds(1)) column_ = next;
  return true;
}

Page WaveView::page(session::Session& session, std::span<const std::uint32_t> probes,
                    int width) const {
  constexpr int kLabelColumns = 25;
  const int columns = std::max(width - kLabelColumns, 1);
  const Duration now = session.board().now();
  const Duration start = now - columns * column_;
  const sim::History& history = session.waves().history();

  Page page{{fmt::format("Time    {:.6f} s at the right; a column is {}", in_seconds(now),
                         format_duration(column_))}};
  for (const std::uint32_t id : probes) {
    const sim::Probe& probe = session.inspector().probe(id);
    page.push_back(
        {fmt::format("{:>14.14} {:9} {}", printable(probe.name), label_value(probe),
                     wave_text(probe, history.between(id, start, now), start, column_, columns))});
  }
  if (probes.empty()) page.push_back({"No signal has such a name.", kDim});
  return page;
}

}  // namespace gamechip::panel::terminal
