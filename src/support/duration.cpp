#include "support/duration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

struct TimeUnit {
  std::string_view name;
  double nanoseconds;
};

constexpr std::array<TimeUnit, 6> kTimeUnits{
    {{"min", 60e9}, {"s", 1e9}, {"ms", 1e6}, {"us", 1e3}, {"µs", 1e3}, {"ns", 1}}};
constexpr double kLongestNanoseconds = 24 * 3600e9;

}  // namespace

Duration thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

Duration parse_duration(std::string_view text) {
  if (trim(text) == "0") return {};

  const auto [amount, name] = parse_amount(text).value_or(Amount{});
  const auto unit = std::ranges::find(kTimeUnits, name, &TimeUnit::name);
  const bool is_decimal = text.find_first_of("eExX") == std::string_view::npos;
  if (unit == kTimeUnits.end() || amount < 0 || !is_decimal) {
    throw InputError("{} is not a time; write a number and ns, us, ms, s or min, as in 50ms",
                     quote(text));
  }
  if (amount * unit->nanoseconds > kLongestNanoseconds) {
    throw InputError("{} is longer than the limit of 24 hours", quote(text));
  }
  return Duration(std::llround(amount * unit->nanoseconds));
}

std::string format_duration(Duration duration) {
  const auto nanoseconds = static_cast<double>(duration.count());
  for (const TimeUnit& unit : std::span(kTimeUnits).subspan(1)) {
    if (std::abs(nanoseconds) >= unit.nanoseconds) {
      return fmt::format("{} {}", nanoseconds / unit.nanoseconds, unit.name);
    }
  }
  return "0 s";
}

}  // namespace gamechip
