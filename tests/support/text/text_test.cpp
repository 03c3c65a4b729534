#include "support/text/text.hpp"

#include <gmock/gmock.h>

#include "support/duration.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip {
namespace {

using namespace std::chrono_literals;
using test::refuses;

TEST(Text, QuotesCannotSteerATerminalOrFloodIt) {
  EXPECT_EQ(quote("a\x1b[2J"), R"("a\x1B[2J")");
  EXPECT_EQ(quote(std::string(39, 'x') + "éé"), '"' + std::string(39, 'x') + "...\"");
}

TEST(Text, StraySpacesMakeNoWordsAndAreNoPartOfASetting) {
  EXPECT_EQ(words_of("  a   b\r"), (std::vector<std::string_view>{"a", "b"}));
  EXPECT_TRUE(words_of(" ").empty());
  EXPECT_EQ(name_and_value(" Top = A=b "), std::pair(std::string("top"), std::string("A=b")));
  EXPECT_FALSE(name_and_value("top"));
}

TEST(Text, NumbersMustBeWholeAndFit) {
  EXPECT_EQ(parse_unsigned("18446744073709551615"), UINT64_MAX);
  for (const char* text : {"18446744073709551616", "", "-1", "1.0", "1 ", "0x1"}) {
    EXPECT_EQ(parse_unsigned(text), std::nullopt) << text;
  }
}

TEST(Text, AnUnknownNameGetsASuggestionOrTheChoices) {
  const std::vector<std::string> known{"greedy", "course", "random"};
  EXPECT_EQ(unknown_name("player", "gredy", known),
            "unknown player \"gredy\"; did you mean greedy?");
  EXPECT_EQ(unknown_name("player", "x", known),
            "unknown player \"x\"; choose greedy, course or random");
}

TEST(Text, TheSuggestionIsTheNearestNameIfOnlyOneIs) {
  const std::vector<std::string> known{"--save", "--games", "play", "plan"};
  EXPECT_THAT(unknown_name("option", "--game", known), testing::EndsWith("mean --games?"));
  EXPECT_THAT(unknown_name("command", "plya", known), testing::EndsWith("mean play?"));
  EXPECT_THAT(unknown_name("command", "plax", known), testing::EndsWith("play or plan"));
}

TEST(Duration, ReadsEveryUnit) {
  EXPECT_EQ(parse_duration("450ns"), 450ns);
  EXPECT_EQ(parse_duration("37 us"), 37us);
  EXPECT_EQ(parse_duration("1.52MS"), 1520us);
  EXPECT_EQ(parse_duration(".5s"), 500ms);
  EXPECT_EQ(parse_duration("2min"), 2min);
  EXPECT_EQ(format_duration(1520us), "1.52 ms");
}

TEST(Duration, RefusesWhatIsNoTime) {
  for (const char* text : {"", "5", "ms", "-1s", "nans", "infs", "1e3s", "1,5s"}) {
    EXPECT_THAT([&] { parse_duration(text); }, refuses("is not a time")) << text;
  }
  EXPECT_THAT([] { parse_duration("99999999999999999999s"); }, refuses("24 hours"));
}

TEST(Json, StatesItsLimits) {
  EXPECT_EQ(parse_json(std::string(16, '[') + std::string(16, ']')).size(), 1);
  EXPECT_THAT([] { parse_json(std::string(1'000'000, '[')); }, refuses("limit of 16 levels"));
  EXPECT_EQ(parse_json("\"\\\"" + std::string(5000, '[') + '"').get<std::string>().size(), 5001);

  std::string wide = "{";
  for (int i = 0; i <= kMaxJsonFields; ++i) wide += fmt::format("\"{}\":0,", i);
  EXPECT_THAT([&] { parse_json(wide); }, refuses("limit of 1000 fields"));
}

TEST(Json, TakesAWholeNumberHoweverItWasWritten) {
  for (const char* text : {R"({"n":7})", R"({"N":"7"})", R"({"n":7.0})"}) {
    EXPECT_EQ(unsigned_field(parse_json(text), "n"), 7) << text;
  }
}

TEST(Json, GivesThePlaceAndTheCause) {
  EXPECT_THAT([] { parse_json(R"({"a":1,})"); }, refuses("at character 8: unexpected '}'"));
  EXPECT_THAT([] { parse_json("1e999"); }, refuses("number overflow"));
  EXPECT_THAT([] { unsigned_field({{"n", -1}}, "n"); }, refuses("\"n\" must be a whole number"));
}

}  // namespace
}  // namespace gamechip
