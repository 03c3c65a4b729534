#include "machines/checkers/game_clock.hpp"

#include <array>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

struct ClockDigit {
  std::string_view register_name;
  std::size_t column;  // In kHighestTimes.
};

/// The form of the text, with the highest value of each digit.
constexpr std::string_view kHighestTimes = "19:59 19:59";

constexpr std::array kClockDigits{
    ClockDigit{"person.ten_minutes_q", 0},   ClockDigit{"person.minutes_q", 1},
    ClockDigit{"person.ten_seconds_q", 3},   ClockDigit{"person.seconds_q", 4},
    ClockDigit{"computer.ten_minutes_q", 6}, ClockDigit{"computer.minutes_q", 7},
    ClockDigit{"computer.ten_seconds_q", 9}, ClockDigit{"computer.seconds_q", 10}};

sim::Signal register_of(const Chip& chip, const ClockDigit& digit) {
  return chip.board().chip().signal(fmt::format("game_clock.{}", digit.register_name));
}

bool has_clocks(const Chip& chip) { return chip.board().chip().signal("timed").high(); }

}  // namespace

bool clocks_run(const Chip& chip) {
  return has_clocks(chip) && chip.board().read("UNTIMED") == "off";
}

std::string read_clocks(const Chip& chip) {
  if (!has_clocks(chip)) return "";
  std::string times(kHighestTimes);
  for (const ClockDigit& digit : kClockDigits) {
    times[digit.column] = static_cast<char>('0' + register_of(chip, digit).value());
  }
  return times;
}

void write_clocks(const Chip& chip, std::string_view times) {
  for (const ClockDigit& digit : kClockDigits) {
    if (times.size() != kHighestTimes.size() || times[digit.column] < '0' ||
        times[digit.column] > kHighestTimes[digit.column]) {
      throw InputError("{} is not a time for each side, like \"09:41 10:00\"", quote(times));
    }
    register_of(chip, digit).write(times[digit.column] - '0');
  }
}

}  // namespace gamechip::checkers
