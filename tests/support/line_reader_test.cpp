#include "support/line_reader.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "support/random.hpp"
#include "support/unicode.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip {
namespace {

using namespace std::string_literals;
using test::refuses;
using testing::ElementsAre;

std::vector<std::string> lines_of(std::string_view bytes) {
  LineReader reader = LineReader::from_text(bytes, "f.txt");
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

TEST(LineReader, TakesAnyLineEnds) {
  EXPECT_THAT(lines_of("a\r\n\r\nb\rc\n\nd"), ElementsAre("a", "", "b", "c", "", "d"));
  EXPECT_THAT(lines_of("a"), ElementsAre("a"));
  EXPECT_THAT(lines_of(""), ElementsAre());
}

TEST(LineReader, DropsByteOrderMarksEvenInJoinedFiles) {
  EXPECT_THAT(lines_of("\uFEFFa\n\uFEFFb\n"), ElementsAre("a", "b"));
}

TEST(LineReader, DecodesUtf16WithOrWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    EXPECT_THAT(lines_of(as_utf16(u"\uFEFFé😀\r\nb", big_endian)), ElementsAre("é😀", "b"));
    EXPECT_THAT(lines_of(as_utf16(u"a\nb", big_endian)), ElementsAre("a", "b"));
  }
}

TEST(LineReader, FallsBackOnWindows1252) {
  EXPECT_THAT(lines_of("caf\xE9\xA0\x93x\x94"), ElementsAre("café “x”"));
}

TEST(LineReader, AlwaysGivesUtf8) {
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string bytes = trial % 2 == 0 ? "\xFF\xFE" : "";
    for (int i = 0; i < 12; ++i) bytes += static_cast<char>(1 + random.below(255));
    for (const std::string& line : lines_of(bytes)) EXPECT_TRUE(is_utf8(line));
  }
}

TEST(LineReader, RefusesBinaryDataAndEndlessLines) {
  EXPECT_THAT([] { lines_of("ok\nPK\x03\x04\0"s); }, refuses("f.txt, line 2: this is binary data"));
  EXPECT_THAT([] { lines_of(std::string(LineReader::kMaxLineBytes + 1, 'x')); },
              refuses("line 1: the line is longer than the limit of 1 MiB"));
}

TEST(LineReader, SaysWhyAFileCannotBeRead) {
  const test::ScratchFolder folder;
  std::istringstream none;
  EXPECT_THAT([&] { LineReader::open(folder / "absent", none); }, refuses("No such file"));
  EXPECT_THAT([&] { LineReader::open(folder.path(), none); }, refuses("it is a folder"));
}

}  // namespace
}  // namespace gamechip
