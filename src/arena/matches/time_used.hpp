// The time that players really take, which for one on a time limit is part of the result.
#pragma once

#include <array>
#include <cstdint>

#include "arena/records/record.hpp"
#include "support/duration.hpp"

namespace gamechip {

struct TimeUsed {
  std::uint64_t moves = 0;
  Duration cpu{};
  Duration wall{};

  TimeUsed& operator+=(const TimeUsed& more);
  bool operator==(const TimeUsed&) const = default;
};

/// Times one move, which this thread makes. `elsewhere` is Player::cpu_time_elsewhere().
class MoveTimer {
 public:
  explicit MoveTimer(Duration elsewhere) : start_(now(elsewhere)) {}

  /// In whole microseconds, as a record keeps it.
  TimeUsed stop(Duration elsewhere) const;

 private:
  static TimeUsed now(Duration elsewhere);

  TimeUsed start_;
};

/// Adds the field "time_used", by seat.
void note_time_used(Record& record, const std::array<TimeUsed, 2>& time);
/// Zeros if it has none. Throws InputError if that field is malformed.
std::array<TimeUsed, 2> noted_time_used(const Record& record);

}  // namespace gamechip
