// What goes over the link, and how. docs/checkers/link.md describes the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "machines/checkers/link/chip_board.hpp"
#include "machines/checkers/link/port.hpp"
#include "support/duration.hpp"

namespace gamechip::checkers {

inline constexpr std::uint8_t kLinkVersion = 1;
/// The longest text of an answer.
inline constexpr std::size_t kMostLinkText = 96;

/// From the chip. It holds the whole position, so a host that has just started can answer it.
struct Request {
  enum class Type : std::uint8_t { kNewGame = 1, kJudge, kMove, kTakeBack, kTimeUp };

  Type type = Type::kNewGame;
  std::uint8_t sequence = 0;
  Seat person = kBlack;
  Position agreed;                    ///< What the chip was last sent.
  Position edited;                    ///< For kJudge: what the person has made of it.
  std::optional<Duration> time_left;  ///< On the computer's clock, if the game is timed.
  std::uint32_t crc = 0;

  bool operator==(const Request&) const = default;
};

struct Answer {
  Position position;
  Result result = Result::kUnfinished;
  std::string text;  ///< For the character display. It is cut short if it is too long.
};

/// Finds the frames in a stream of bytes.
class Deframer {
 public:
  /// Takes one byte. The flag at the end of a frame gives its contents, CRC included, unchecked.
  std::optional<Bytes> add(std::uint8_t byte);

 private:
  Bytes frame_;
  bool escaped_ = false;
};

/// A time as the chip's clocks hold it, such as 0x0941 for 9:41.
Duration time_in_digits(int digits);

/// Nothing for a damaged frame. Throws Failure for a sound one that this version cannot take.
std::optional<Request> decode_request(std::span<const std::uint8_t> frame);

/// The bytes to send, flags and all.
Bytes encode_answer(const Request& request, const Answer& answer);
/// The same for "I have heard you, and am thinking".
Bytes encode_wait(const Request& request);

}  // namespace gamechip::checkers
