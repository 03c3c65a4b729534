#include "project/ip/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include "hdl/tools/limits.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

bool is_blank(char letter) { return std::isspace(static_cast<unsigned char>(letter)) != 0; }

bool is_word_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Splits a file into words and single marks.
class Scanner {
 public:
  explicit Scanner(const hdl::SourceFile& file) : file_(file), rest_(file.text) {}

  /// Empty at the end.
  std::string_view next() {
    while (!rest_.empty() && is_blank(rest_.front())) take(1);
    if (rest_.empty()) return {};
    place_line_ = line_;
    const bool has_sign = rest_.front() == '-';
    const auto end =
        std::find_if_not(rest_.begin() + (has_sign ? 1 : 0), rest_.end(), is_word_letter);
    return take(std::max<std::size_t>(end - rest_.begin(), 1));
  }

  bool is_at(char mark) const { return rest_.starts_with(mark); }

  /// Returns the text up to the mark, and moves past that.
  std::string_view skip_past(char mark) {
    const std::string_view passed = take(rest_.find(mark));
    take(1);
    return passed;
  }

  hdl::Place place() const { return {file_.name, place_line_}; }

  hdl::DesignError error(std::string message, std::string fix = "") const {
    return hdl::DesignError(hdl::Problem{"syntax", place(), std::move(message), std::move(fix)});
  }

  hdl::DesignError expected(std::string_view what, std::string_view found) const {
    return error(fmt::format("expected {}, but found {}", what,
                             found.empty() ? "the end of the file" : quote(found)));
  }

  std::string word(const Contents& contents, std::string_view number, unsigned radix) const {
    std::string word = contents.word(number, radix);
    if (word.empty()) throw expected(fmt::format("a number in base {}", radix), number);
    return word;
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  const hdl::SourceFile& file_;
  std::string_view rest_;
  int line_ = 1;
  int place_line_ = 1;
};

class MifReader {
 public:
  explicit MifReader(const hdl::SourceFile& file) : scanner_(file) { advance(); }

  Contents read() && {
    while (!accept("content")) read_setting();
    if (width_ == 0 || depth_ == 0) throw scanner_.error("`WIDTH` and `DEPTH` must come first");
    Contents contents(width_, depth_, scanner_.place());
    expect("begin");
    while (!accept("end") && !token_.empty()) read_entry(contents);
    return contents;
  }

 private:
  std::string_view advance() {
    const std::string_view last = token_;
    while (true) {
      token_ = scanner_.next();
      if (token_ != "%" && !(token_ == "-" && scanner_.is_at('-'))) return last;
      scanner_.skip_past(token_ == "%" ? '%' : '\n');
    }
  }

  bool accept(std::string_view word) {
    const bool is_there = equal_ignoring_case(token_, word);
    if (is_there) advance();
    return is_there;
  }

  void expect(std::string_view word) {
    if (!accept(word)) throw scanner_.expected(fmt::format("`{}`", to_upper(word)), token_);
  }

  std::size_t number(unsigned radix) {
    const auto value = parse_unsigned(token_, static_cast<int>(radix));
    if (!value) throw scanner_.expected(fmt::format("a number in base {}", radix), token_);
    advance();
    return *value;
  }

  unsigned radix() {
    for (const auto& [name, base] :
         {std::pair{"bin", 2U}, {"oct", 8U}, {"dec", 10U}, {"uns", 10U}, {"hex", 16U}}) {
      if (accept(name)) return base;
    }
    throw scanner_.expected("`BIN`, `OCT`, `DEC`, `UNS` or `HEX`", token_);
  }

  bool accept_setting(std::string_view name) {
    if (!accept(name)) return false;
    expect("=");
    return true;
  }

  void read_setting() {
    if (accept_setting("width"))
      width_ = number(10);
    else if (accept_setting("depth"))
      depth_ = number(10);
    else if (accept_setting("address_radix"))
      address_radix_ = radix();
    else if (accept_setting("data_radix"))
      data_radix_ = radix();
    else
      throw scanner_.expected("`WIDTH`, `DEPTH`, a radix or `CONTENT`", token_);
    expect(";");
  }

  /// "7 : 1 2 3;" fills three words, and "[0..9] : 1 2;" repeats two over ten.
  void read_entry(Contents& contents) {
    const bool is_range = accept("[");
    const std::size_t first = number(address_radix_);
    std::size_t last = first;
    if (is_range) {
      expect(".");
      expect(".");
      last = number(address_radix_);
      if (last < first) throw scanner_.error("this range runs backwards");
      expect("]");
    }
    expect(":");
    std::vector<std::string> words;
    do {
      std::string word = scanner_.word(contents, token_, data_radix_);
      if (words.size() < depth_) words.push_back(std::move(word));
      advance();
    } while (token_ != ";" && !token_.empty());
    if (!is_range) last = first + words.size() - 1;

    // Quartus, too, passes over what lies beyond the depth.
    for (std::size_t address = first; address <= last && address < depth_; ++address) {
      if (++written_ > kMostFills * depth_)
        throw scanner_.error(fmt::format("the file fills the memory over {} times", kMostFills));
      contents.set(address, words[(address - first) % words.size()]);
    }
    expect(";");
  }

  static constexpr std::size_t kMostFills = 64;

  Scanner scanner_;
  std::string_view token_;
  std::size_t width_ = 0;
  std::size_t depth_ = 0;
  unsigned address_radix_ = 16;
  unsigned data_radix_ = 16;
  std::size_t written_ = 0;
};

/// The bytes after a colon: the length, two of the address, the type, the data and the checksum.
std::vector<unsigned> record_bytes(std::string_view digits, const Scanner& scanner) {
  std::vector<unsigned> bytes;
  for (std::size_t i = 0; i < digits.size(); i += 2) {
    const auto byte = parse_unsigned(digits.substr(i, 2), 16);
    if (!byte) throw scanner.expected("hexadecimal digits", digits);
    bytes.push_back(static_cast<unsigned>(*byte));
  }
  if (bytes.empty() || digits.size() != 2 * std::size_t{bytes[0] + 5})
    throw scanner.error("this record does not have the length that it states");
  if (std::accumulate(bytes.begin(), bytes.end(), 0U) % 256 != 0)
    throw scanner.error("this record's checksum is wrong");
  return bytes;
}

void store_in_turn(Contents& contents, std::size_t& address, const Scanner& scanner,
                   std::string_view number, unsigned radix) {
  if (address == contents.depth()) {
    throw scanner.error(
        fmt::format("the file has more than the memory's {}", count_of(address, "word")),
        "make the memory deeper");
  }
  contents.set(address++, scanner.word(contents, number, radix));
}

}  // namespace

Contents::Contents(std::size_t width, std::size_t depth, const hdl::Place& place) : width_(width) {
  constexpr std::size_t kMaxDepth = hdl::kProjectLimits.memory_words;
  if (width == 0 || width > kMaxWidth || depth > kMaxDepth || width * depth > kMaxBits) {
    throw hdl::DesignError(hdl::Problem{
        "limit", place,
        fmt::format("a memory's file may have {} words of 1 to {} bits, and {} bits in all",
                    kMaxDepth, kMaxWidth, kMaxBits)});
  }
  text_.assign(depth * (digits() + 1), '0');
  for (std::size_t end = digits(); end < text_.size(); end += digits() + 1) text_[end] = '\n';
}

std::string Contents::word(std::string_view number, unsigned radix) const {
  const bool is_negative = radix == 10 && number.starts_with('-');
  if (is_negative) number.remove_prefix(1);
  if (number.empty() || number.size() > kMaxWidth) return {};

  std::string nibbles(digits(), 0);  // The lowest first.
  std::size_t used = 0;
  for (const char letter : number) {
    std::size_t carry = kHexDigits.find(static_cast<char>(std::tolower(letter & 0xFF)));
    if (carry >= radix) return {};
    for (std::size_t i = 0; i < nibbles.size() && (i < used || carry > 0); ++i, carry /= 16) {
      carry += static_cast<std::size_t>(nibbles[i]) * radix;
      nibbles[i] = static_cast<char>(carry % 16);
      used = std::max(used, i + 1);
    }
  }
  if (is_negative) {
    int carry = 1;
    for (char& nibble : nibbles) {
      carry += 15 - nibble;
      nibble = static_cast<char>(carry % 16);
      carry /= 16;
    }
  }
  nibbles.back() = static_cast<char>(nibbles.back() & (15 >> (4 * digits() - width_)));
  for (char& nibble : nibbles) nibble = kHexDigits[static_cast<unsigned char>(nibble)];
  return {nibbles.rbegin(), nibbles.rend()};
}

void Contents::set(std::size_t address, std::string_view word) {
  text_.replace(address * (digits() + 1), digits(), word);
}

std::string Contents::aggregate() const {
  std::string elements;
  for (std::size_t address = 0; address < depth(); ++address) {
    std::string bits;
    for (const char digit : std::string_view(text_).substr(address * (digits() + 1), digits()))
      bits += fmt::format("{:04b}", kHexDigits.find(digit));
    if (bits.find('1') != std::string::npos)
      elements += fmt::format("{} => \"{}\", ", address, bits.substr(bits.size() - width_));
  }
  return fmt::format("({}others => (others => '0'))", elements);
}

Contents read_mif(const hdl::SourceFile& file) { return MifReader(file).read(); }

Contents read_intel_hex(const hdl::SourceFile& file, std::size_t width) {
  enum Type : unsigned { kData = 0, kEnd = 1, kSegment = 2, kUpperAddress = 4 };
  const std::size_t word_digits = std::max<std::size_t>((width + 7) / 8, 1) * 2;
  std::vector<std::pair<std::size_t, std::string_view>> words;
  std::size_t base = 0;
  std::size_t depth = 0;
  Scanner scanner(file);
  for (std::string_view mark = scanner.next(); !mark.empty(); mark = scanner.next()) {
    if (mark != ":") throw scanner.expected("a record that starts with `:`", mark);
    const std::string_view digits = scanner.next();
    const std::vector<unsigned> bytes = record_bytes(digits, scanner);
    const unsigned type = bytes[3];
    if (type == kEnd) break;
    if (type == kSegment || type == kUpperAddress) {
      if (bytes[0] != 2) throw scanner.error("a record of this type must have two bytes");
      base = std::size_t{bytes[4] << 8 | bytes[5]} << (type == kSegment ? 4 : 16);
    }
    if (type != kData) continue;
    const std::string_view data = digits.substr(8, digits.size() - 10);
    std::size_t address = base + (bytes[1] << 8 | bytes[2]);
    for (std::size_t i = 0; i < data.size(); i += word_digits) {
      words.emplace_back(address++, data.substr(i, word_digits));
      depth = std::max(depth, address);
    }
  }
  Contents contents(width, depth, {file.name});
  for (const auto& [address, digits] : words) contents.set(address, contents.word(digits, 16));
  return contents;
}

void read_coe(const hdl::SourceFile& file, Contents& contents) {
  Scanner scanner(file);
  // A semicolon ends a statement, or else starts a comment. Other settings are passed over.
  const auto next_name = [&] {
    std::string_view token = scanner.next();
    for (; token == ";"; token = scanner.next()) scanner.skip_past('\n');
    return to_lower(token);
  };
  unsigned radix = 10;
  std::string name = next_name();
  for (; name != "memory_initialization_vector"; name = next_name()) {
    if (name.empty()) throw scanner.expected("`memory_initialization_vector`", name);
    if (name != "memory_initialization_radix") {
      scanner.skip_past('\n');
      continue;
    }
    scanner.skip_past('=');
    const std::string_view value = scanner.next();
    if (value != "2" && value != "10" && value != "16")
      throw scanner.expected("the radix 2, 10 or 16", value);
    radix = static_cast<unsigned>(parse_unsigned(value).value_or(0));
    scanner.skip_past(';');
  }
  if (const std::string_view mark = scanner.next(); mark != "=")
    throw scanner.expected("`=`", mark);
  std::size_t address = 0;
  for (std::string_view token = scanner.next(); !token.empty() && token != ";";
       token = scanner.next()) {
    if (token != ",") store_in_turn(contents, address, scanner, token, radix);
  }
}

void read_binary_words(const hdl::SourceFile& file, Contents& contents) {
  Scanner scanner(file);
  std::size_t address = 0;
  for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next())
    store_in_turn(contents, address, scanner, token, 2);
}

}  // namespace gamechip::project::ip
