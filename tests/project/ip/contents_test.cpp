#include "project/ip/contents.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "project/ip/core.hpp"
#include "support/random.hpp"
#include "testing/errors.hpp"

namespace gamechip::project::ip {
namespace {

using test::refuses;

std::string mif_words(const std::string& text) { return read_mif({"a.mif", text}).text(); }

std::string coe_words(const std::string& text, std::size_t width = 8, std::size_t depth = 3) {
  Contents contents(width, depth, {});
  read_coe({"a.coe", text}, contents);
  return contents.text();
}

TEST(Mif, HasRangesRunsCommentsAndNegativeNumbers) {
  EXPECT_EQ(
      mif_words(
          "-- a table\ndepth = 7; % of\n words % width=6;\naddress_radix=uns;DATA_RADIX=DEC;\n"
          "content begin [0..4]:1 2;--filled\n 3 : -1 64; 6: 5 6 7; 99 : 1; end;"),
      "01\n02\n01\n3f\n00\n00\n05\n");
}

TEST(Mif, IsRefusedWithTheLineAndTheCause) {
  const std::string head = "WIDTH=8;\nDEPTH=4;\nDATA_RADIX=BIN;\nCONTENT BEGIN\n";
  EXPECT_THAT([&] { mif_words(head + "0 : 12;"); },
              refuses("a.mif:5: error: expected a number in base 2, but found \"12\""));
  EXPECT_THAT([&] { mif_words(head + "[3..1] : 1;"); }, refuses("runs backwards"));
  EXPECT_THAT([&] { mif_words(head + "0 : 1"); }, refuses("expected `;`, but found the end"));
  EXPECT_THAT([&] { mif_words("CONTENT BEGIN END;"); },
              refuses("`WIDTH` and `DEPTH` must come first"));
  EXPECT_THAT([&] { mif_words("WIDTH=64; DEPTH=8000000; CONTENT"); }, refuses("bits in all"));
  std::string fills = head;
  for (int i = 0; i < 65; ++i) fills += "[0..3] : 1;\n";
  EXPECT_THAT([&] { mif_words(fills); }, refuses("over 64 times"));
}

TEST(Coe, HasCommentsAndAnySeparators) {
  EXPECT_EQ(coe_words("; a picture; 2 by 1 = 2\nMEMORY_INITIALIZATION_RADIX = 16; the base\n"
                      "memory_initialization_vector =\n a,\n1F ; the end\n"),
            "0a\n1f\n00\n");
  EXPECT_EQ(coe_words("memory_initialization_radix=10; memory_initialization_vector=255 -2 3"),
            "ff\nfe\n03\n");
  EXPECT_THAT(
      [] { coe_words("memory_initialization_radix=2;\nmemory_initialization_vector=1,1,1,\n1;"); },
      refuses("a.coe:3: error: the file has more than the memory's 3 words"));
  EXPECT_THAT([] { coe_words("radix=10;\ncoefdata=1;"); },
              refuses("expected `memory_initialization_vector`"));
}

TEST(IntelHex, CountsWordsAndChecksItsRecords) {
  const auto words = [](const std::string& text) {
    return read_intel_hex({"a.hex", text}, 12).text();
  };
  EXPECT_EQ(words(":040001000ABC012311\n:00000001FF\n"), "000\nabc\n123\n");
  EXPECT_EQ(words(":020000020001FB\n:020000000FFFF0\n").substr(16 * 4), "fff\n");
  EXPECT_THAT([&] { words("\n:040001000ABC012312"); },
              refuses("a.hex:2: error: this record's checksum"));
  EXPECT_THAT([&] { words(":0400010000"); }, refuses("length"));
}

TEST(Contents, AreTheSameFromEveryFormatAndRadix) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::size_t width = 1 + random.below(62);
    const std::size_t depth = 1 + random.below(20);
    const std::size_t radix = random.below(3);
    std::string expected;
    std::string mif = fmt::format("WIDTH={};DEPTH={};DATA_RADIX={};CONTENT BEGIN\n", width, depth,
                                  std::array{"BIN", "UNS", "HEX"}[radix]);
    std::string coe = fmt::format("memory_initialization_radix={};\nmemory_initialization_vector=",
                                  std::array{2, 10, 16}[radix]);
    for (std::size_t address = 0; address < depth; ++address) {
      const std::uint64_t word = random.below(std::uint64_t{1} << width);
      const std::string number =
          fmt::format(fmt::runtime(std::array{"{:b}", "{}", "{:X}"}[radix]), word);
      expected += fmt::format("{:0{}x}\n", word, (width + 3) / 4);
      mif += fmt::format("{:x} : {};\n", address, number);
      coe += number + ",\n";
    }
    ASSERT_EQ(mif_words(mif), expected) << mif;
    ASSERT_EQ(coe_words(coe, width, depth), expected) << coe;
  }
}

TEST(Core, IsReadFromJsonAndFromAnOldXco) {
  const Core json =
      read_core({"a.xci", R"({"ip_inst": {"component_reference": "xilinx.com:ip:clk_wiz:6.0",
      "parameters": {"component_parameters": {"PRIMARY_PORT": [{"value": "Clk_In"}]}}}})"});
  EXPECT_EQ(json.type, "clk_wiz");
  EXPECT_EQ(json.identifier("primary_port"), "Clk_In");
  const Core old = read_core(
      {"a.XCO",
       "SELECT Block_Memory_Generator family Xilinx,_Inc. 4.3\nCSET coe_file=My Art\\a.coe\n"});
  EXPECT_EQ(old.type, "blk_mem_gen");
  EXPECT_EQ(old.text("coe_file"), "My Art\\a.coe");
  EXPECT_THAT([] { read_core({"a.xci", "<a>\n<b></a>"}); },
              refuses("a.xci:2: error: this core's file cannot be read"));
  EXPECT_THAT([] { read_core({"a.xci", "{\"ip_inst\": 1}"}); }, refuses("lacks the core's type"));
}

}  // namespace
}  // namespace gamechip::project::ip
