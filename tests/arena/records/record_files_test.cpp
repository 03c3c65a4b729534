#include "arena/records/record_files.hpp"

#include <gtest/gtest.h>

#include "arena/game_adapter.hpp"
#include "games/ppm/players.hpp"
#include "testing/files.hpp"

namespace gamechip {
namespace {

/// A format whose files have a line "TALLY", and which reads each line as a game of that name.
class TallyFormat final : public RecordFormat {
 public:
  std::string_view extension() const override { return ".tally"; }
  bool recognises(std::string_view line) const override { return line.ends_with("TALLY"); }
  std::string write(const Record& record) const override { return record.game + "\n"; }
  std::unique_ptr<RecordReader> read(LineReader& lines) const override {
    return std::make_unique<Reader>(lines);
  }

 private:
  struct Reader final : RecordReader {
    explicit Reader(LineReader& input) : lines(input) {}
    std::optional<RecordEntry> next() override {
      const auto line = lines.next();
      if (!line) return std::nullopt;
      return RecordEntry{lines.line_number(), {.game = std::string(*line)}};
    }
    LineReader& lines;
  };
};

class RecordFiles : public testing::Test {
 protected:
  /// The line and the game of each entry.
  std::string read(std::string_view text, std::string name = "games") const {
    LineReader lines = LineReader::from_text(text, std::move(name));
    const auto reader = read_records(lines, std::array<const AnyGame*, 1>{&game});
    std::string found;
    while (const auto entry = reader->next()) {
      found += fmt::format("{}:{} ", entry->line, entry->record.game);
    }
    return found;
  }

  TallyFormat format;
  GameAdapter<ppm::Game> game{ppm::players(), &format};
};

TEST_F(RecordFiles, GiveAFormatTheLinesAboveTheOneThatShowsIt) {
  EXPECT_EQ(read("{title}\n\nTALLY\nlast"), "1:{title} 2: 3:TALLY 4:last ");
}

TEST_F(RecordFiles, AreJsonIfARecordComesFirstWhateverTheirName) {
  EXPECT_EQ(read("# TALLY\n{damaged\n{\"game\":\"ppm\",\"moves\":[]}\nTALLY", "a.tally"),
            "2: 3:ppm 4: ");
}

TEST_F(RecordFiles, AreNotJsonForATitleInQuotes) {
  for (const std::string title : {R"("Old Fourteenth": selected games)", R"("Cross": 20 games)",
                                  R"({"Cross": selected games})"}) {
    EXPECT_EQ(read(title + "\nTALLY"), "1:" + title + " 2:TALLY ");
  }
  EXPECT_EQ(read("{\n\"game\": \"ppm\",\n\"moves\": []\n}", "a.tally"), "1:ppm ");
}

TEST_F(RecordFiles, GoByNameWhenTheLinesDoNotTell) {
  EXPECT_EQ(read("title", "A.TALLY"), "1:title ");
  EXPECT_EQ(read("title"), "");
}

TEST_F(RecordFiles, AreWrittenInTheFormatOfTheirName) {
  const test::ScratchFolder folder;
  for (const char* name : {"a.tally", "a.jsonl"}) {
    RecordWriter writer(folder / name, game);
    writer.add({.game = "ppm"});
    writer.commit();
  }
  EXPECT_EQ(test::read_file(folder / "a.tally"), "ppm\n");
  EXPECT_EQ(test::read_file(folder / "a.jsonl"), "{\"version\":1,\"game\":\"ppm\",\"moves\":[]}\n");
}

}  // namespace
}  // namespace gamechip
