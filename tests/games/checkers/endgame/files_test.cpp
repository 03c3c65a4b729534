#include <gmock/gmock.h>
#include <zlib.h>

#include <map>

#include "built_tables.hpp"
#include "games/checkers/fen.hpp"
#include "testing/environment.hpp"
#include "testing/errors.hpp"

namespace gamechip::checkers::endgame {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The table of one king against two, which has a block of values and one of distances.
constexpr std::string_view kLoneKing = "0m1k-0m2k.table";

Position lone_king() { return parse_fen("W:WK32:BK1,K2"); }

std::map<std::string, std::string> files_in(const test::ScratchFolder& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
    files[entry.path().filename()] = test::read_file(entry.path());
  }
  return files;
}

std::string as_version_2(std::string table) {
  table[16] = 2;
  const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(table.data()), 20);
  for (int i = 0; i < 4; ++i) table[20 + i] = static_cast<char>(checksum >> 8 * i);
  return table;
}

/// The table must be reported once, by name, and answer nothing after that.
void expect_refused(BuiltTables& built, const std::string& bytes, const std::string& cause) {
  const std::string path = built.folder.write(kLoneKing, bytes);
  built.faults.clear();
  const Tables tables = built.open();
  EXPECT_EQ(tables.plies_to_progress(lone_king()), std::nullopt);
  EXPECT_EQ(tables.probe(lone_king()), Value::kUnknown);
  EXPECT_EQ(tables.probe(parse_fen("B:WK32:BK1")), Value::kDraw);
  EXPECT_THAT(built.faults, ElementsAre(AllOf(HasSubstr(path), HasSubstr(cause))));
}

TEST(EndgameFiles, OfVersion1StayReadable) {
  const Tables kept(test::source_path("tests/fixtures/checkers-tables-v1"),
                    [](const std::string& fault) { ADD_FAILURE() << fault; });
  BuiltTables built(3);
  const Tables fresh = built.open();
  Random random(2);
  for (int i = 0; i < 2'000; ++i) {
    Position position = random_position(random, 2 + i % 2);
    if (i % 2 == 1) position.kings = position.occupied();
    ASSERT_EQ(kept.probe(position), fresh.probe(position)) << to_fen(position);
    ASSERT_EQ(kept.plies_to_progress(position), fresh.plies_to_progress(position));
  }
  EXPECT_EQ(kept.probe(lone_king()), Value::kLoss);
}

TEST(EndgameFiles, AreNeverTrustedWithABitChanged) {
  BuiltTables built(3);
  const std::string sound = test::read_file(built.folder / kLoneKing);
  const auto changed_at = [&](std::size_t place) {
    std::string bytes = sound;
    bytes[place] = static_cast<char>(bytes[place] ^ 1 << place % 8);
    return bytes;
  };
  const std::map<std::size_t, std::string> causes_below{{16, "is not an endgame table"},
                                                        {24, "its version fails its checksum"},
                                                        {28, "holds other pieces"},
                                                        {64, "its header fails its checksum"},
                                                        {sound.size(), "is damaged: block"}};
  for (std::size_t place = 0; place < sound.size(); place += place < 100 ? 1 : 53) {
    SCOPED_TRACE(place);
    expect_refused(built, changed_at(place), causes_below.upper_bound(place)->second);
  }
  expect_refused(built, changed_at(sound.size() - 1), "block 2 fails its checksum");
}

TEST(EndgameFiles, AreNeverTrustedIfCutShortForeignOrNewer) {
  BuiltTables built(3);
  const std::string sound = test::read_file(built.folder / kLoneKing);
  for (const std::size_t size : std::vector<std::size_t>{0, 20, 30, 64, sound.size() - 1}) {
    expect_refused(built, sound.substr(0, size), "is cut short");
  }
  expect_refused(built, sound + "\n", "goes on past its last block");
  expect_refused(built, "<html>404: no such file</html>", "is not an endgame table");
  expect_refused(built, test::read_file(built.folder / "0m2k-0m1k.table"), "holds other pieces");
  expect_refused(built, as_version_2(sound),
                 "has version 2, and this gamechip reads up to version 1");
}

TEST(EndgameFiles, MayBeCutShortWhileInUse) {
  BuiltTables built(3);
  const Tables tables = built.open();
  std::filesystem::resize_file(built.folder / kLoneKing, 70);
  EXPECT_EQ(tables.probe(lone_king()), Value::kUnknown);
  EXPECT_THAT(built.faults, ElementsAre(HasSubstr("is cut short")));
}

TEST(EndgameFiles, HaveBlocksThatExpandToExactlyTheirSize) {
  Alphabet same{};
  for (std::size_t i = 0; i < same.size(); ++i) same[i] = static_cast<std::uint8_t>(i);
  Block noise{};
  Random random(1);
  for (std::uint8_t& symbol : noise) symbol = static_cast<std::uint8_t>(1 + random.below(255));
  const std::string compressed = compress_block(noise, same);
  const std::string uniform = compress_block(std::vector<std::uint8_t>{0, 7, 0}, same);

  Block block{};
  EXPECT_TRUE(expand_block(compressed, block) && block == noise);
  EXPECT_TRUE(expand_block(uniform, block) && block.front() == 7 && block.back() == 7);
  EXPECT_FALSE(expand_block(compressed.substr(0, compressed.size() - 1), block));
  EXPECT_FALSE(expand_block(uniform + uniform, block));
  EXPECT_FALSE(expand_block("", block));
}

TEST(EndgameBuild, GivesTheSameFilesOnAnyThreadsAndAfterAStop) {
  const BuiltTables at_once(4);
  const test::ScratchFolder folder;
  BuildOptions options{folder.path(), 4, 1};
  options.progress = [](double done, Material /*material*/) {
    if (done > 0.6) throw Failure("stop");
  };
  EXPECT_THROW(build_tables(options), Failure);
  folder.write(".2m0k-2m0k.table.0.part", "what a killed build had written");

  const BuildResult rest = build_tables({folder.path(), 4, 1});
  EXPECT_GT(rest.kept, 16);
  EXPECT_GT(rest.built, 0);
  EXPECT_EQ(rest.by_pieces, at_once.result.by_pieces);
  EXPECT_TRUE(files_in(folder) == files_in(at_once.folder));
}

TEST(EndgameBuild, ReplacesOnlyWhatIsMissingOrFaulty) {
  BuiltTables built(4);
  const auto sound = files_in(built.folder);
  std::filesystem::remove(built.folder / "1m1k-2m0k.table");
  std::string damaged = sound.at(std::string(kLoneKing));
  damaged.back() ^= 1;
  built.folder.write(kLoneKing, damaged);

  BuildOptions options{built.folder.path(), 4, 2};
  options.report = [&](const std::string& fault) { built.faults.push_back(fault); };
  EXPECT_EQ(build_tables(options).built, 2);
  EXPECT_THAT(built.faults, ElementsAre(HasSubstr("0m1k-0m2k.table is damaged")));
  EXPECT_TRUE(files_in(built.folder) == sound);
  EXPECT_EQ(build_tables(options).built, 0);
}

TEST(EndgameBuild, LeavesANewerTableAlone) {
  const BuiltTables built(3);
  const std::string newer = as_version_2(test::read_file(built.folder / kLoneKing));
  const std::string path = built.folder.write(kLoneKing, newer);
  EXPECT_THAT([&] { build_tables({built.folder.path(), 3}); },
              test::refuses<InputError>(path + " has version 2"));
  EXPECT_EQ(test::read_file(path), newer);
}

TEST(EndgameFolder, SaysWhenTablesAreMissingFromASet) {
  const BuiltTables built(3);
  std::filesystem::remove(built.folder / kLoneKing);
  testing::internal::CaptureStderr();
  EXPECT_NE(open_tables(built.folder.path().string()), nullptr);
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("lacks 1 of the 16 tables"));
}

TEST(EndgameFolder, IsTheOneNamedOrElseTheDefault) {
  const BuiltTables built(2);
  const test::ScratchFolder empty;
  const std::string folder = built.folder.path();
  {
    const test::ScopedVariable named("GAMECHIP_TABLES", folder);
    const auto tables = open_tables("");
    ASSERT_NE(tables, nullptr);
    EXPECT_EQ(open_tables(folder), tables);
    EXPECT_EQ(open_tables("none"), nullptr);
  }
  const test::ScopedVariable unnamed("GAMECHIP_TABLES", "");
  const test::ScopedVariable data("XDG_DATA_HOME", empty.path());
  EXPECT_EQ(default_folder(), empty.path() / "gamechip/checkers-tables");
  EXPECT_EQ(open_tables(""), nullptr);
  EXPECT_THAT([&] { open_tables(empty / "typo"); },
              test::refuses<InputError>("there are no endgame tables in " + empty / "typo"));
  const test::ScopedVariable none("GAMECHIP_TABLES", "none");
  EXPECT_EQ(default_folder(), std::nullopt);
}

}  // namespace
}  // namespace gamechip::checkers::endgame
