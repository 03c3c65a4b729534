#include "support/text/line_reader.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/text/saved_text.hpp"
#include "support/text/text.hpp"

namespace gamechip {
namespace {

constexpr int kEndOfInput = std::char_traits<char>::eof();
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

void flatten_no_break_spaces(std::string& line) {
  if (line.find(kNoBreakSpace) == std::string::npos) return;
  std::string flat;
  for (const char c : line) {
    flat += c;
    if (flat.ends_with(kNoBreakSpace)) flat.replace(flat.size() - 2, 2, " ");
  }
  line = std::move(flat);
}

}  // namespace

LineReader::LineReader(std::istream& input, std::string name)
    : input_(input.rdbuf()), name_(std::move(name)) {}

LineReader::LineReader(std::unique_ptr<std::istream> owned, std::string name)
    : owned_(std::move(owned)), input_(owned_->rdbuf()), name_(std::move(name)) {}

LineReader::LineReader(LineReader&& other) noexcept = default;
LineReader::~LineReader() = default;

LineReader LineReader::open(const std::string& path, std::istream& standard_input) {
  if (path == "-") return {standard_input, "standard input"};
  const std::string name = printable(path);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw InputError("cannot read {}: it is a folder", name);
  }
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw InputError("cannot read {}: {}", name, last_system_error());
  return {std::move(file), name};
}

LineReader LineReader::from_text(std::string_view bytes, std::string name) {
  return {std::make_unique<std::istringstream>(std::string(bytes)), std::move(name)};
}

std::optional<std::string_view> LineReader::next() {
  if (std::exchange(put_back_, false)) return line_;
  if (!peeked_.empty()) {
    line_ = std::move(peeked_.front());
    peeked_.pop_front();
    peeked_bytes_ -= line_.size() + 1;
  } else if (!read_line(line_)) {
    return std::nullopt;
  }
  ++line_number_;
  return line_;
}

std::optional<std::string_view> LineReader::peek(std::size_t ahead) {
  if (put_back_ && ahead-- == 0) return line_;
  while (peeked_.size() <= ahead) {
    std::string line;
    if (peeked_bytes_ > kMaxLineBytes || !read_line(line)) return std::nullopt;
    peeked_bytes_ += line.size() + 1;
    peeked_.push_back(std::move(line));
  }
  return peeked_[ahead];
}

std::string LineReader::place_being_read() const {
  return place_in_file(name_, line_number_ + peeked_.size() + 1);
}

/// Takes no byte past the end of a line, since a person may be typing them. False at the end.
bool LineReader::decode_more() try {
  constexpr std::size_t kMostBytes = 4096;
  decoded_.clear();
  used_ = 0;
  for (int byte = 0; decoded_.empty() && !undecodable_ && byte != kEndOfInput;) {
    std::string bytes;
    while (bytes.size() < kMostBytes && (byte = input_->sbumpc()) != kEndOfInput) {
      bytes += static_cast<char>(byte);
      if (byte == '\n' || byte == '\r') break;
    }
    undecodable_ = !decoder_.decode(bytes, byte == kEndOfInput, decoded_);
  }
  if (decoded_.empty() && undecodable_) {
    throw InputError("{}: the text is not UTF-8; save it as UTF-8 (in Excel, as \"CSV UTF-8\")",
                     place_being_read());
  }
  return !decoded_.empty();
} catch (const std::ios_base::failure& failure) {
  throw InputError("cannot read {}: {}", name_, failure.code().message());
}

bool LineReader::read_line(std::string& line) {
  line.clear();
  bool ended = false;
  while (!ended && (used_ < decoded_.size() || decode_more())) {
    const char c = decoded_[used_++];
    if (std::exchange(after_carriage_return_, c == '\r') && c == '\n') continue;
    if (c == '\0')
      throw InputError("{}: this is binary data, not text in UTF-8", place_being_read());
    ended = c == '\n' || c == '\r';
    if (!ended) line += c;
    if (line.size() > kMaxLineBytes)
      throw InputError("{}: the line is longer than the limit of 1 MiB", place_being_read());
  }
  // Files that were joined together have a byte-order mark on later lines too.
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  flatten_no_break_spaces(line);
  return ended || !line.empty();
}

std::string place_in_file(std::string_view name, std::size_t line) {
  return fmt::format("{}, line {}", name, line);
}

}  // namespace gamechip
