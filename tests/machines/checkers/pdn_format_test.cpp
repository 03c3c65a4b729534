#include "machines/checkers/pdn_format.hpp"

#include <gtest/gtest.h>

#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

TEST(CheckersPdnFormat, KeepsAllOfAFileThroughItsRecords) {
  const std::string text = test::read_file(test::source_path("tests/fixtures/checkers-3.0.pdn"));
  LineReader lines = LineReader::from_text(text, "fixture");
  const auto reader = pdn_format().read(lines);
  std::string written;
  while (const auto entry = reader->next()) written += pdn_format().write(entry->record);
  EXPECT_EQ(written, text);
}

TEST(CheckersPdnFormat, MakesARecordOfAGame) {
  LineReader lines = LineReader::from_text(
      "[Black \"a\"][White \"b\"][BlackElo \"1\"][FEN \"W:W18:B1\"]\n18-15 1-0", "games");
  const RecordEntry entry = pdn_format().read(lines)->next().value();
  EXPECT_EQ(to_line(record_to_json(entry.record)),
            R"({"version":1,"game":"checkers","setup":{"fen":"W:W18:B1"},"moves":["18-15"],)"
            R"("first":"a","second":"b","blackElo":"1","result":"first"})");
  EXPECT_EQ(entry.stated_result, Result::kFirst);
}

TEST(CheckersPdnFormat, KeepsTagsFromReplacingTheFieldsOfARecord) {
  LineReader lines = LineReader::from_text(
      R"([Game "3"][Game_ "4"][Version "2"][Moves "many"] 1. 11-15 *)", "games");
  const Record record = pdn_format().read(lines)->next().value().record;
  EXPECT_EQ(to_line(record_to_json(record)),
            R"({"version":1,"game":"checkers","moves":["11-15"],"game__":"3","game_":"4",)"
            R"("version_":"2","moves_":"many","result":"unfinished"})");
  EXPECT_THAT(pdn_format().write(record), testing::StartsWith("[Game \"3\"]\n[Game_ \"4\"]\n"));
}

TEST(CheckersPdnFormat, LosesNoTagToAnother) {
  LineReader lines = LineReader::from_text(
      R"([Note "a"][Note "b"][First "c"][Black "d"][Black "e"] 1. 11-15 *)", "games");
  EXPECT_THAT(pdn_format().write(pdn_format().read(lines)->next().value().record),
              testing::StartsWith("[Note \"a\"]\n[Note_ \"b\"]\n[First_ \"c\"]\n[Black \"d\"]\n"
                                  "[Black_ \"e\"]\n[Result"));
}

TEST(CheckersPdnFormat, WritesAForfeitAndRefusesAnIllegalGame) {
  Record record{.game = "checkers",
                .moves = {"11-15"},
                .extra = {{"round", 2}, {"result", "first"}, {"times", {1, 2}}}};
  EXPECT_EQ(pdn_format().write(record),
            "[Round \"2\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 11-15 *\n\n");
  record.moves.emplace_back("15-19");
  EXPECT_THAT([&] { pdn_format().write(record); }, test::refuses("move 2"));
}

}  // namespace
}  // namespace gamechip::checkers
