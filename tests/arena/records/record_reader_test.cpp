#include "arena/records/record_reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace gamechip {
namespace {

/// Each entry as "line: game moves", or "line: error".
std::vector<std::string> entries_in(std::string_view text) {
  LineReader lines = LineReader::from_text(text, "games");
  const auto reader = read_json_lines(lines);
  std::vector<std::string> entries;
  while (const auto entry = reader->next()) {
    const std::string record = entry->record.game + ' ' + to_line(entry->record.moves);
    entries.push_back(std::to_string(entry->line) + ": " +
                      (entry->error.empty() ? record : entry->error));
  }
  return entries;
}

TEST(JsonLines, PassesOverATitleCommentsAndBlankLines) {
  EXPECT_THAT(entries_in("My games\n\n# one\n {\"Game\":\" PPM\",\"moves\":[\"d0\",5]} \n```\n"),
              testing::ElementsAre(R"(4: ppm ["d0","5"])"));
}

TEST(JsonLines, ReadsWhatAnEditorHasSpreadOut) {
  const Json game = parse_json(R"({"game":"ppm","setup":{"code":"11"},"moves":["d0"]})");
  EXPECT_THAT(entries_in(game.dump(2) + '\n' + game.dump(4)),
              testing::ElementsAre(R"(1: ppm ["d0"])", R"(10: ppm ["d0"])"));
  EXPECT_THAT(entries_in(Json::array({game, game}).dump(2)),
              testing::ElementsAre(R"(2: ppm ["d0"])", R"(11: ppm ["d0"])"));
}

TEST(JsonLines, ABadGameCostsOnlyItself) {
  using testing::HasSubstr;
  EXPECT_THAT(entries_in("\"game\":\"ppm\"}\n"
                         "{\n"
                         "{\"version\":2,\"game\":\"ppm\"}\n"
                         "{\"game\":\"ppm\",\"moves\":\"d0\"}\n"
                         "{\"game\":\"ppm\",\"moves\":[null]}\n"
                         "stray words\n"
                         "{\"game\":\"ppm\",\"moves\":[]}\n"),
              testing::ElementsAre(
                  HasSubstr("1: not valid JSON"), HasSubstr("2: not valid JSON"),
                  HasSubstr("3: the record has version 2"), "4: \"moves\" must be a list",
                  "5: move 1 must be text in quotes", HasSubstr("6: not valid JSON"), "7: ppm []"));
}

TEST(JsonLines, KeepsFieldsThatItDoesNotKnow) {
  const std::string line = R"({"version":1,"game":"ppm","moves":["d0"],"note":"mine"})";
  EXPECT_EQ(to_line(record_to_json(record_from_json(parse_json(line)))), line);
}

}  // namespace
}  // namespace gamechip
