#include "support/formats/csv.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/random.hpp"
#include "testing/errors.hpp"

namespace gamechip {
namespace {

std::vector<CsvRow> csv_rows(std::string_view text) {
  LineReader lines = LineReader::from_text(text, "t.csv");
  return read_csv(lines);
}

/// "1:a|b 2:c|d".
std::string csv_cells(std::string_view text) {
  std::vector<std::string> rows;
  for (const CsvRow& row : csv_rows(text))
    rows.push_back(fmt::format("{}:{}", row.line, fmt::join(row.cells, "|")));
  return fmt::to_string(fmt::join(rows, " "));
}

TEST(Csv, TakesTheSeparatorThatDividesTheMostRows) {
  EXPECT_EQ(csv_cells("name,members\nred,a; b\n"), "1:name|members 2:red|a; b");
  EXPECT_EQ(csv_cells("Lab 1, spring\nname;id\nLee, Ann;1"),
            "1:Lab 1, spring 2:name|id 3:Lee, Ann|1");
  EXPECT_EQ(csv_cells("a\t\tc\n\tb, b\t\n"), "1:a||c 2:|b, b|");
  EXPECT_EQ(csv_cells("\"a\";\"b\"\n\"c\";\"d\"\n"), "1:a|b 2:c|d");
  EXPECT_EQ(csv_cells("name\n\"Lee, Ann\"\n\"Poe; Bo\"\n"), "1:name 2:Lee, Ann 3:Poe; Bo");
}

TEST(Csv, ObeysExcelsFirstLine) {
  EXPECT_EQ(csv_cells("sep=;\r\nname\r\nLee, Ann\r\n"), "2:name 3:Lee, Ann");
}

TEST(Csv, TrimsCellsDropsBlankRowsAndCountsLines) {
  EXPECT_EQ(csv_cells("\n a , \" b \" \n,\n\n\"c\nd\",\"\"\"e\"\"\"\nf,g \"h\" i\n"),
            "2:a|b 5:c\nd|\"e\" 7:f|g \"h\" i");
  EXPECT_EQ(csv_cells(""), "");
  EXPECT_EQ(csv_rows("a").front().cell(1), "");
}

TEST(Csv, RefusesAQuoteThatWouldSwallowRows) {
  const auto reading = [](std::string_view text) { return [text] { csv_rows(text); }; };
  EXPECT_THAT(reading("a\n\"b\nc\n"), test::refuses("t.csv, line 2: a quote is never closed"));
  EXPECT_THAT(reading("a,\"b\nc,d\n"), test::refuses("line 1: a quote is never closed"));
  EXPECT_THAT(reading("a,b\n\"c,1\n\"d\",2\n"), test::refuses("line 2: a quote is never closed"));
  EXPECT_THAT(reading("a,b\n\"Bob\" Lee,1\n\"d\",2\n"), test::refuses("text follows the closing"));
}

TEST(Csv, HasLimits) {
  EXPECT_THAT([] { csv_rows(std::string(1'000'000, ',') + 'a'); }, test::refuses("1000000 cells"));
  EXPECT_THAT([] { csv_rows(std::string((16 << 20) + 1, '\n')); },
              test::refuses("limit of 16 MiB"));
}

TEST(Csv, ReadsWhatItWrites) {
  EXPECT_EQ(csv_line(std::vector<std::string>{"", "a \"b\", c"}), R"("","a ""b"", c")");
  constexpr std::string_view kLetters = "a\",;\t\n ";
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector table(1 + random.below(3), std::vector<std::string>(1 + random.below(3), "<>"));
    std::string text;
    for (auto& row : table) {
      for (std::string& cell : row) {
        while (random.below(4) != 0) cell.insert(1, 1, kLetters[random.below(kLetters.size())]);
      }
      text += csv_line(row) + "\r\n";
    }
    std::vector<std::vector<std::string>> again;
    for (const CsvRow& row : csv_rows(text)) again.push_back(row.cells);
    EXPECT_EQ(again, table) << text;
  }
}

}  // namespace
}  // namespace gamechip
