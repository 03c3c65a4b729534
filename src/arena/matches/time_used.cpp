#include "arena/matches/time_used.hpp"

#include "support/error.hpp"

namespace gamechip {

using Microseconds = std::chrono::microseconds;

TimeUsed& TimeUsed::operator+=(const TimeUsed& more) {
  moves += more.moves;
  cpu += more.cpu;
  wall += more.wall;
  return *this;
}

TimeUsed MoveTimer::now(Duration elsewhere) {
  return {.cpu = thread_cpu_time() + elsewhere,
          .wall = std::chrono::steady_clock::now().time_since_epoch()};
}

TimeUsed MoveTimer::stop(Duration elsewhere) const {
  const TimeUsed end = now(elsewhere);
  return {1, std::chrono::round<Microseconds>(end.cpu - start_.cpu),
          std::chrono::round<Microseconds>(end.wall - start_.wall)};
}

void note_time_used(Record& record, const std::array<TimeUsed, 2>& time) {
  Json& seats = record.extra["time_used"] = Json::array();
  for (const TimeUsed& seat : time) {
    seats.push_back({{"moves", seat.moves},
                     {"cpu_us", seat.cpu / Microseconds(1)},
                     {"wall_us", seat.wall / Microseconds(1)}});
  }
}

std::array<TimeUsed, 2> noted_time_used(const Record& record) {
  std::array<TimeUsed, 2> time;
  const Json* seats = find_field(record.extra, "time_used");
  if (seats == nullptr) return time;
  if (!seats->is_array() || seats->size() != time.size())
    throw InputError("time_used must be a list of two");
  for (std::size_t i = 0; i < time.size(); ++i) {
    const Json& seat = (*seats)[i];
    const auto duration = [&](std::string_view name) {
      constexpr auto kMost = std::chrono::hours(24 * 365) / Microseconds(1);
      return Microseconds(std::min<std::uint64_t>(unsigned_field(seat, name), kMost));
    };
    time[i] = {unsigned_field(seat, "moves"), duration("cpu_us"), duration("wall_us")};
  }
  return time;
}

}  // namespace gamechip
