#include "support/text/line_reader.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "support/random.hpp"
#include "support/text/unicode.hpp"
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

TEST(LineReader, DecodesUtf16ByItsMark) {
  for (const bool big_endian : {false, true}) {
    // The units of 上 and 不 have the bytes of line ends.
    EXPECT_THAT(lines_of(as_utf16(u"\uFEFFé😀\r\n上不\u00A0b", big_endian)),
                ElementsAre("é😀", "上不 b"));
    EXPECT_THAT([&] { lines_of(as_utf16(u"a\nb", big_endian)); }, refuses("not text in UTF-8"));
  }
}

TEST(LineReader, JoinsCharactersAcrossThePiecesThatItReads) {
  std::string text = "a";
  std::u16string wide = u"\uFEFFa";
  for (int i = 0; i < 5000; ++i) {
    text += "😀é";
    wide += u"😀é";
  }
  EXPECT_THAT(lines_of(text), ElementsAre(text));
  EXPECT_THAT(lines_of(as_utf16(wide, false)), ElementsAre(text));
}

TEST(LineReader, NamesTheLineThatIsNotUtf8) {
  for (const char* line : {"Ren\xE9 Lee\n", "\xC9lise\n", "\xD6\xD0\xCE\xC4\n", "cut \xC3"}) {
    EXPECT_THAT([&] { lines_of("é\r\n\r\n"s + line); },
                refuses("f.txt, line 3: the text is not UTF-8; save it as UTF-8"));
  }
  EXPECT_THAT(lines_of("\uFFFD"), ElementsAre("\uFFFD"));
}

TEST(LineReader, ReadsNoFurtherThanTheLine) {
  std::istringstream typed("a\nb\n");
  EXPECT_EQ(LineReader(typed, "typed").next(), "a");
  EXPECT_EQ(typed.get(), 'b');
}

TEST(TextDecoder, GivesUtf8AndKeepsEveryAsciiCharacter) {
  const auto ascii_of = [](std::string text) {
    std::erase_if(text, [](char c) { return (c & 0x80) != 0; });
    return text;
  };
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string bytes = "//";
    for (int i = 0; i < 12; ++i) bytes += static_cast<char>(1 + random.below(255));
    EXPECT_NO_THROW(lines_of(to_utf8(bytes)));
    EXPECT_EQ(ascii_of(to_utf8(bytes)), ascii_of(bytes));
  }
  EXPECT_EQ(to_utf8("/* caf\xE9*/"), "/* caf\uFFFD*/");
  EXPECT_EQ(latin1_to_utf8("\xFF\xFE\xE9"), "ÿþé");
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
