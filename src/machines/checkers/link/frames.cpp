#include "machines/checkers/link/frames.hpp"

#include <zlib.h>

#include <utility>

#include "games/checkers/fen.hpp"

namespace gamechip::checkers {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

constexpr std::uint8_t kFlag = 0x7E;
constexpr std::uint8_t kEscape = 0x7D;
constexpr std::uint8_t kEscapeXor = 0x20;
constexpr std::uint8_t kAnswerWait = 0x80;
constexpr std::uint8_t kAnswerBoard = 0x81;

constexpr std::size_t kRequestHeadBytes = 6;
constexpr std::size_t kBoardBytes = 12;
constexpr std::size_t kCrcBytes = 4;
constexpr std::size_t kLongestFrame = 127;
constexpr int kPieceBits = 3;

// The bits of a request's status.
constexpr std::uint8_t kPersonToMove = 1;
constexpr std::uint8_t kPersonIsWhite = 2;
constexpr std::uint8_t kTimed = 4;

std::uint32_t crc_after(std::uint32_t crc, ByteSpan bytes) {
  return static_cast<std::uint32_t>(crc32_z(crc, bytes.data(), bytes.size()));
}

/// `count` bits from bit `first`, with the lowest bits first.
std::uint32_t bits_at(ByteSpan bytes, int first, int count) {
  std::uint32_t value = 0;
  for (int i = first + count - 1; i >= first; --i) value = value << 1 | (bytes[i / 8] >> i % 8 & 1);
  return value;
}

ChipBoard unpack_board(ByteSpan bytes) {
  ChipBoard board{};
  for (int i = 0; i < kSquares; ++i) {
    board[i] = static_cast<ChipPiece>(bits_at(bytes, kPieceBits * i, kPieceBits));
    if (board[i] > ChipPiece::kComputerKing) throw Failure("the chip sent an unknown piece");
  }
  return board;
}

void append_board(Bytes& bytes, const ChipBoard& board) {
  const std::size_t first = bytes.size();
  bytes.resize(first + kBoardBytes);
  for (int i = 0; i < kPieceBits * kSquares; ++i) {
    const int bit = static_cast<int>(board[i / kPieceBits]) >> i % kPieceBits & 1;
    bytes[first + i / 8] |= static_cast<std::uint8_t>(bit << i % 8);
  }
}

/// Two decimal digits.
int from_bcd(int byte) { return 10 * (byte >> 4) + (byte & 0xF); }

int outcome_code(Result result, Seat person) {
  if (result == Result::kUnfinished) return 0;
  if (result == Result::kDraw) return 3;
  return result == win_for(person) ? 1 : 2;
}

Bytes frame_for(const Request& request, Bytes body) {
  const std::uint32_t crc = crc_after(request.crc, body);
  for (std::size_t i = 0; i < kCrcBytes; ++i)
    body.push_back(static_cast<std::uint8_t>(crc >> 8 * i));

  Bytes frame{kFlag};
  for (const std::uint8_t byte : body) {
    const bool special = byte == kFlag || byte == kEscape;
    if (special) frame.push_back(kEscape);
    frame.push_back(special ? byte ^ kEscapeXor : byte);
  }
  frame.push_back(kFlag);
  return frame;
}

}  // namespace

std::optional<Bytes> Deframer::add(std::uint8_t byte) {
  const bool escaped = std::exchange(escaped_, byte == kEscape);
  if (byte == kFlag) return std::exchange(frame_, {});
  if (byte != kEscape && frame_.size() <= kLongestFrame) {
    frame_.push_back(escaped ? byte ^ kEscapeXor : byte);
  }
  return std::nullopt;
}

Duration time_in_digits(int digits) {
  return std::chrono::seconds(60 * from_bcd(digits >> 8) + from_bcd(digits & 0xFF));
}

std::optional<Request> decode_request(ByteSpan frame) {
  if (frame.size() <= kCrcBytes || frame.size() > kLongestFrame) return std::nullopt;
  const ByteSpan body = frame.first(frame.size() - kCrcBytes);
  Request request{.crc = crc_after(0, body)};
  if (request.crc != bits_at(frame.last(kCrcBytes), 0, 8 * kCrcBytes)) return std::nullopt;
  if (body[0] != kLinkVersion) {
    throw Failure("the chip speaks version {} of the link, and this gamechip speaks version {}",
                  body[0], kLinkVersion);
  }

  using enum Request::Type;
  if (body.size() > 1) request.type = static_cast<Request::Type>(body[1]);
  const std::size_t boards = request.type == kJudge ? 2 : 1;
  if (request.type < kNewGame || request.type > kTimeUp ||
      body.size() != kRequestHeadBytes + boards * kBoardBytes) {
    throw Failure("the chip sent an unknown request, of {} bytes", body.size());
  }

  request.sequence = body[2];
  const std::uint8_t status = body[3];
  request.person = (status & kPersonIsWhite) != 0 ? kWhite : kBlack;
  if ((status & kTimed) != 0) {
    request.time_left = time_in_digits(body[5] << 8 | body[4]);
  }
  const Seat mover = (status & kPersonToMove) != 0 ? request.person : other(request.person);
  request.agreed = from_chip(unpack_board(body.subspan(kRequestHeadBytes)), request.person, mover);
  request.edited = from_chip(unpack_board(body.last(kBoardBytes)), request.person, mover);
  try {
    parse_fen(to_fen(request.agreed));
  } catch (const InputError& error) {
    throw Failure("the chip sent an impossible board: {}", error.what());
  }
  return request;
}

Bytes encode_answer(const Request& request, const Answer& answer) {
  const int status = (answer.position.mover == request.person ? kPersonToMove : 0) |
                     outcome_code(answer.result, request.person) << 1;
  Bytes body{kLinkVersion, kAnswerBoard, request.sequence, static_cast<std::uint8_t>(status)};
  append_board(body, to_chip(answer.position, request.person));

  std::string text = answer.text;
  if (text.size() > kMostLinkText) text = text.substr(0, kMostLinkText - 3) + "...";
  body.insert(body.end(), text.begin(), text.end());
  return frame_for(request, std::move(body));
}

Bytes encode_wait(const Request& request) {
  return frame_for(request, {kLinkVersion, kAnswerWait, request.sequence});
}

}  // namespace gamechip::checkers
