// What must hold of every reader, on seeded inputs. scripts/fuzz searches much further.

#include "readers/readers.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/random.hpp"
#include "support/text/text.hpp"

namespace gamechip::test {

void PrintTo(const Reader& reader, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << reader.name;
}

namespace {

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? end : std::string_view(&c, 1);
  return changed;
}

std::string as_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char c : ascii) wide += {c, '\0'};
  return wide;
}

/// One slip of the finger, or one of a disk.
void damage(std::string& bytes, Random& random) {
  constexpr std::array kTrouble{
      "99999999999999999999", "-1", "0", "\"", "[[", "{", "(", "\n", "\xFF", "1e999", "=", ","};
  const std::size_t at = random.below(bytes.size() + 1);
  const std::size_t length = 1 + random.below(12);
  switch (random.below(5)) {
    case 0: bytes.erase(at, length); break;
    case 1: bytes.resize(at); break;
    case 2: bytes.replace(at, 1, 1, static_cast<char>(random.below(256))); break;
    case 3: bytes.insert(at, bytes.substr(random.below(bytes.size() + 1), length)); break;
    default: bytes.insert(at, kTrouble[random.below(kTrouble.size())]);
  }
}

using EveryReader = testing::TestWithParam<Reader>;

TEST_P(EveryReader, UnderstandsItsSamplesHoweverTheyWereSaved) {
  const Reader& reader = GetParam();
  const std::vector<std::string> samples = reader.samples();
  ASSERT_FALSE(samples.empty());
  for (const std::string& sample : samples) {
    const std::string understood = reader.read(sample);
    ASSERT_NE(understood, "") << sample;
    if (!reader.is_text) continue;

    std::vector<std::string> savings{with_line_ends(sample, "\r\n"), with_line_ends(sample, "\r"),
                                     "\xEF\xBB\xBF" + sample,        "\n\n" + sample + "\n \n",
                                     std::string(trim(sample)),      with_line_ends(sample, " \n")};
    if (std::ranges::none_of(sample, [](char c) { return (c & 0x80) != 0; })) {
      savings.push_back(as_utf16(with_line_ends(sample, "\r\n")));
    }
    for (const std::string& saved : savings) EXPECT_EQ(reader.read(saved), understood) << saved;
  }
}

TEST_P(EveryReader, ReadsOrRefusesDamagedInputWithAPrintableReason) {
  const Reader& reader = GetParam();
  const std::vector<std::string> samples = reader.samples();
  Random random(2 + GTEST_FLAG_GET(random_seed));  // The flag is 0 unless it is given.
  for (int trial = 0; trial < 200; ++trial) {
    std::string bytes = samples[random.below(samples.size())];
    for (auto slips = 1 + random.below(3); slips > 0; --slips) damage(bytes, random);
    SCOPED_TRACE(printable(bytes));
    try {
      reader.read(bytes);
    } catch (const Error& error) {
      const std::string reason = with_line_ends(error.what(), " ");
      EXPECT_NE(reason, "");
      EXPECT_EQ(reason, printable(reason));
    } catch (const std::exception& bug) {
      FAIL() << bug.what();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Readers, EveryReader,
                         testing::ValuesIn(all_readers().begin(), all_readers().end()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace gamechip::test
