#include "devices/ft245r.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "devices/bare_pins.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Drives the FIFO at the very limits of the data sheet.
class Ft245rTest : public testing::Test {
 protected:
  int pin(std::string_view name) const { return bench.chip().signal(name).value(); }

  int read(Duration strobe = 50ns, Duration rest = 80ns) {
    bench.strap("rd", 1);
    bench.run_for(strobe);
    const int byte = pin("in");
    bench.strap("rd", 0);
    bench.run_for(rest);
    return byte;
  }

  void write(int byte, Duration strobe = 50ns, Duration setup = 20ns) {
    bench.strap("drive", 0);
    bench.strap("wr", 1);
    bench.run_for(strobe - setup);
    bench.strap("out", byte);
    bench.strap("drive", 1);
    bench.run_for(setup);
    bench.strap("wr", 0);
    bench.strap("drive", 0);
    bench.run_for(80ns);
  }

  void send(const std::vector<std::uint8_t>& bytes) { fifo.send_to_chip(bytes); }
  void expect_complaint(const std::string& text) {
    EXPECT_THAT(bench.take_complaints(), ElementsAre(HasSubstr(text)));
  }
  void TearDown() override { EXPECT_THAT(bench.take_complaints(), testing::IsEmpty()); }

  test::Bench bench{
      {{"rxf", 1}, {"txe", 1}, {"rd", 1}, {"wr", 1}, {"in", 8}, {"out", 8}, {"drive", 1}},
      {.kind = "fifo",
       .name = "USB",
       .wires = {{"rxf", "rxf"},
                 {"txe", "txe"},
                 {"rd", "rd"},
                 {"wr", "wr"},
                 {"data_in", "in"},
                 {"data_out", "out"},
                 {"drive", "drive"}}}};
  Ft245r& fifo = dynamic_cast<Ft245r&>(*bench.parts()[0].device);
};

TEST_F(Ft245rTest, Holds128BytesForTheChip) {
  std::vector<std::uint8_t> bytes(200);
  std::iota(bytes.begin(), bytes.end(), 0);
  EXPECT_EQ(pin("rxf"), 0);
  EXPECT_EQ(fifo.send_to_chip(bytes), 128);
  EXPECT_EQ(bench.read("USB"), "128 in, 0 out");
  for (int byte = 0; byte < 128; ++byte) ASSERT_EQ(read(), byte);
  EXPECT_EQ(pin("rxf"), 0);
}

TEST_F(Ft245rTest, Holds256BytesFromTheChip) {
  for (int byte = 0; byte < 256; ++byte) write(byte);
  EXPECT_EQ(pin("txe"), 0);
  write(1);
  expect_complaint("WR began while TXE# was high");

  const std::vector<std::uint8_t> bytes = fifo.take_from_chip();
  ASSERT_EQ(bytes.size(), 256);
  EXPECT_EQ(bytes.back(), 255);
  EXPECT_EQ(pin("txe"), 1);
}

TEST_F(Ft245rTest, AShortReadGetsNonsenseAndLeavesTheByte) {
  send({0x5A});
  EXPECT_NE(read(49ns), 0x5A);
  expect_complaint("RD# lasted 49 ns, and needs 50 ns");
  EXPECT_EQ(read(), 0x5A);
}

TEST_F(Ft245rTest, RestsFor80NanosecondsAfterAStrobe) {
  send({1, 2});
  read(50ns, 79ns);
  EXPECT_EQ(pin("rxf"), 0);
  read();
  expect_complaint("RD# began while RXF# was high");
  EXPECT_EQ(read(), 2);
}

TEST_F(Ft245rTest, DropsAHurriedWrite) {
  write(1, 49ns);
  expect_complaint("WR lasted 49 ns");
  write(2, 50ns, 19ns);
  expect_complaint("not steady for 20 ns");
  EXPECT_FALSE(fifo.has_bytes_from_chip());
}

TEST_F(Ft245rTest, ComplainsOfTwoDriversOnTheBus) {
  send({1});
  bench.strap("drive", 1);
  read();
  expect_complaint("the chip drives the data pins while RD# is low");
}

}  // namespace
}  // namespace gamechip::devices
