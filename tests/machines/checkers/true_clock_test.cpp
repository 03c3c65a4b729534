// The chip at 27 MHz, where the FIFO's and the display's timings are tight.
#include <gmock/gmock.h>

#include "circuits/checkers_chip/Vcheckers_chip.h"
#include "devices/catalog.hpp"
#include "games/checkers/fen.hpp"
#include "machines/checkers/chip.hpp"
#include "machines/checkers/driver.hpp"
#include "machines/checkers/test_table.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

TEST(CheckersTrueClock, PlaysAMoveWithNoComplaintFromAnyDevice) {
  Settings settings(machine().settings());
  settings.true_clock = true;
  const TestTable table({{"fen", "B:W19:B11"}}, settings);
  ASSERT_EQ(table.board().clock_hz(), 27'000'000);
  table.act("11-15");
  EXPECT_EQ(table.fen(), "B:W10:B");
  EXPECT_EQ(table.board().read("DISPLAY"), "You lose");
  EXPECT_EQ(table.board().read("MONITOR"), "1024x768");
  EXPECT_THAT(table.board().warnings(), testing::IsEmpty());
}

/// The FPGA's top module, with the edges of its two clocks in their true order. It has the pins of
/// the FIFO, and streams those of the monitor at each pixel.
class WholeChip final : public sim::Circuit, public sim::SampleSource {
 public:
  WholeChip() {
    using enum sim::Net::Direction;
    add_net("usb_rxf_n", {&chip_.usb_rxf_n, 1, kInput});
    add_net("usb_txe_n", {&chip_.usb_txe_n, 1, kInput});
    add_net("usb_data_in", {&chip_.usb_data_in, 8, kInput});
    add_net("usb_rd_n", {&chip_.usb_rd_n, 1, kOutput});
    add_net("usb_wr", {&chip_.usb_wr, 1, kOutput});
    add_net("usb_data_out", {&chip_.usb_data_out, 8, kOutput});
    add_net("usb_drive", {&chip_.usb_drive, 1, kOutput});
    add_net("vga_hsync_n", {&chip_.vga_hsync_n, 1});
    add_net("vga_vsync_n", {&chip_.vga_vsync_n, 1});
    add_net("vga_rgb", {&chip_.vga_rgb, 12});
    chip_.eval();
  }

  void settle() override { chip_.eval(); }

  void clock() override {
    pulse(chip_.clk);
    if (!pixel_clock_on) return;
    for (lead_ += kPixelClockHz; lead_ >= kTrueClockHz; lead_ -= kTrueClockHz) pixel();
  }

  bool clock_and_compare() override { return clock(), true; }

  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override {
    std::uint64_t clocks = 1;
    for (clock(); clocks < most && !watch.changed(); ++clocks) clock();
    return clocks;
  }

  const sim::Circuit& circuit() const override { return *this; }
  void stream(std::vector<sim::Signal> pins, sim::SampleSink& sink) override {
    pins_ = std::move(pins);
    sink_ = &sink;
  }
  void flush() override {}

  bool pixel_clock_on = false;

 private:
  void pulse(CData& clock) {
    for (const CData level : {CData{1}, CData{0}}) {
      clock = level;
      chip_.eval();
    }
  }

  void pixel() {
    pulse(chip_.pixel_clk);
    const sim::Sample now{Duration(1s) * ++pixels_ / kPixelClockHz, sim::levels_of(pins_)};
    sink_->add({&now, 1}, now.time);
  }

  VerilatedContext context_;
  Vcheckers_chip chip_{&context_};
  std::int64_t lead_ = 0;
  std::int64_t pixels_ = 0;
  std::vector<sim::Signal> pins_;
  sim::SampleSink* sink_ = nullptr;
};

class FifoPort final : public Port {
 public:
  explicit FifoPort(sim::Device& fifo) : fifo_(dynamic_cast<devices::Ft245r&>(fifo)) {}
  Bytes read() override { return fifo_.take_from_chip(); }
  std::size_t write(std::span<const std::uint8_t> bytes) override {
    return fifo_.send_to_chip(bytes);
  }

 private:
  devices::Ft245r& fifo_;
};

TEST(CheckersTrueClock, ABoardThatComesInMidFrameWaitsForTheNextFrame) {
  sim::Board board(std::make_unique<WholeChip>(), kTrueClockHz);
  auto& chip = dynamic_cast<WholeChip&>(board.chip());
  board.set_samples(chip);
  devices::mount_all(board, {.parts = {board_wiring().parts.front(), board_wiring().parts.back()}});
  FifoPort port(*board.locate("USB").mounted->device);
  const std::string fen = "B:W13,K32:B1,K20";
  Host host(port, {.start = parse_fen(fen)});

  board.run_for(28ms);
  chip.pixel_clock_on = true;
  board.run_for(6ms);  // The beam is half way down the board.
  host.poll({});
  board.run_for(11ms);
  ASSERT_NE(board.picture(), nullptr);
  EXPECT_EQ(driver::read_pieces(*board.picture()), to_chip(Position::start(), kBlack));
  board.run_for(17ms);
  EXPECT_TRUE(board.picture()->pixels == TestTable({{"fen", fen}}).board().picture()->pixels)
      << "the simulator, which runs the display apart, shows just what the whole chip does";
  EXPECT_THAT(board.take_complaints(), testing::IsEmpty());
  EXPECT_THAT(board.warnings(), testing::IsEmpty()) << "the timing is exactly VESA's";
}

}  // namespace
}  // namespace gamechip::checkers
