#include "support/line_reader.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/saved_text.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gamechip {
namespace {

constexpr int kEndOfInput = std::char_traits<char>::eof();
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool is_surrogate(int unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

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

bool LineReader::read_line(std::string& line) {
  try {
    if (encoding_ == Encoding::kUnknown) detect_encoding();
    if (!read_bytes(line)) return false;
  } catch (const std::ios_base::failure& failure) {
    throw InputError("cannot read {}: {}", name_, failure.code().message());
  }
  // Files that were joined together have a byte-order mark on later lines too.
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  if (!is_utf8(line)) line = windows_1252_to_utf8(line);
  flatten_no_break_spaces(line);
  return true;
}

void LineReader::detect_encoding() {
  std::string start(2, '\0');
  start.resize(input_->sgetn(start.data(), 2));
  encoding_ = Encoding::kBytes;
  if (start.size() == 2) {
    if (start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::kUtf16Little;
    if (start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::kUtf16Big;
  }
  unread_ = start;
}

int LineReader::next_byte() {
  if (unread_.empty()) return input_->sbumpc();
  const auto byte = static_cast<unsigned char>(unread_.front());
  unread_.erase(0, 1);
  return byte;
}

/// A byte, or a 16-bit unit of UTF-16.
int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::kBytes || first == kEndOfInput) return first;
  const int second = next_byte();
  if (second == kEndOfInput) return kEndOfInput;
  return encoding_ == Encoding::kUtf16Little ? second << 8 | first : first << 8 | second;
}

bool LineReader::read_bytes(std::string& line) {
  const auto place = [this] { return place_in_file(name_, line_number_ + peeked_.size() + 1); };
  line.clear();
  int unit = next_unit();
  if (after_carriage_return_ && unit == '\n') unit = next_unit();
  if (unit == kEndOfInput) return false;

  int lead_surrogate = 0;
  for (; unit != kEndOfInput && unit != '\n' && unit != '\r'; unit = next_unit()) {
    if (unit == 0) {
      throw InputError("{}: this is binary data, not text", place());
    }
    if (line.size() >= kMaxLineBytes) {
      throw InputError("{}: the line is longer than the limit of 1 MiB", place());
    }
    if (encoding_ == Encoding::kBytes) {
      line += static_cast<char>(unit);
    } else if (!is_surrogate(unit)) {
      append_utf8(line, unit);
    } else if (unit >= 0xDC00 && lead_surrogate != 0) {
      append_utf8(line, 0x10000 + ((lead_surrogate & 0x3FF) << 10 | (unit & 0x3FF)));
    }
    lead_surrogate = is_surrogate(unit) && unit < 0xDC00 ? unit : 0;
  }
  after_carriage_return_ = unit == '\r';
  return true;
}

std::string place_in_file(std::string_view name, std::size_t line) {
  return fmt::format("{}, line {}", name, line);
}

}  // namespace gamechip
