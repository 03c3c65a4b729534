// Text files as people really save them, a line at a time, in constant memory.
#pragma once

#include <cstddef>
#include <deque>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/text/unicode.hpp"

namespace gamechip {

/// Reads UTF-8, or what a byte-order mark announces, such as UTF-16, with any line ends. Lines come
/// out as valid UTF-8, with no-break spaces as plain ones.
class LineReader {
 public:
  static constexpr std::size_t kMaxLineBytes = 1 << 20;

  /// `name` stands for the input in messages. `input` must outlive the reader.
  LineReader(std::istream& input, std::string name);

  /// Opens a file, or `standard_input` for "-". Throws InputError.
  static LineReader open(const std::string& path, std::istream& standard_input);
  static LineReader from_text(std::string_view bytes, std::string name);

  LineReader(LineReader&& other) noexcept;
  ~LineReader();

  /// The next line without its end, valid until the next call; nothing at the end of the input.
  /// Throws InputError for another encoding, binary data, a line past the limit, or a failed read.
  std::optional<std::string_view> next();

  /// Makes next() return the same line again.
  void put_back() { put_back_ = true; }

  /// The line that next() will return after `ahead` others, valid until next() is called. Nothing
  /// at the end of the input, or beyond kMaxLineBytes from here. Throws as next() does.
  std::optional<std::string_view> peek(std::size_t ahead);

  const std::string& name() const { return name_; }
  /// The number, from 1, of the line last returned.
  std::size_t line_number() const { return line_number_; }

 private:
  LineReader(std::unique_ptr<std::istream> owned, std::string name);
  std::string place_being_read() const;
  bool decode_more();
  bool read_line(std::string& line);

  std::unique_ptr<std::istream> owned_;
  std::streambuf* input_;
  std::string name_;
  TextDecoder decoder_{TextDecoder::OnError::kStop};
  std::string decoded_;
  std::size_t used_ = 0;      // The bytes of decoded_ that have gone into lines.
  bool undecodable_ = false;  // Whether an error follows decoded_.
  std::string line_;
  std::deque<std::string> peeked_;
  std::size_t peeked_bytes_ = 0;
  std::size_t line_number_ = 0;
  bool after_carriage_return_ = false;
  bool put_back_ = false;
};

/// The place of an error, as every message gives it: "games.jsonl, line 3".
std::string place_in_file(std::string_view name, std::size_t line);

}  // namespace gamechip
