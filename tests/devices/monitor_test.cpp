#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "devices/bare_pins.hpp"
#include "devices/video/modes.hpp"

namespace gamechip::devices {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A design's counters, which start at the first visible pixel. It draws a red pixel in the top
/// left corner and a blue one in the bottom right.
struct Raster {
  Sweep line{640, 16, 96, 48};
  Sweep frame{480, 10, 2, 33};
  double pixel_mhz = 25.175;
  bool is_positive = false;
  double colour_lag = 0;  ///< In pixels.
  bool has_enable = false;
  int ball_x = -10;          ///< A green pixel in row 100.
  std::uint64_t ground = 0;  ///< The colour of all else, the blanking included.

  std::uint64_t colour_at(double x, int y) const {
    if (x == 0 && y == 0) return 0b000'0'111;
    if (x == ball_x && y == 100) return 0b000'1'000;
    if (x == line.visible - 1 && y == frame.visible - 1) return 0b010'0'000;
    return ground;
  }
};

class MonitorBench : public sim::SampleSource {
 public:
  MonitorBench() {
    board.set_samples(*this);
    mount_all(board, {.parts = {{.kind = "monitor",
                                 .name = "MONITOR",
                                 .wires = {{"hsync", "h"},
                                           {"vsync", "v"},
                                           {"red", "r"},
                                           {"green", "g"},
                                           {"blue", "b"},
                                           {"enable", "de"}}}}});
  }

  const sim::Circuit& circuit() const override { return board.chip(); }
  void stream(std::vector<sim::Signal> /*pins*/, sim::SampleSink& sink) override { sink_ = &sink; }
  void flush() override {}

  void send(const Raster& raster, int frames = 2) {
    const auto [line, frame] = std::pair{raster.line, raster.frame};
    const auto in_pulse = [&](double at, const Sweep& sweep) {
      const double since = at - sweep.visible - sweep.front_porch;
      return (since >= 0 && since < sweep.sync) == raster.is_positive ? 1U : 0U;
    };
    std::set<double> changes{0, 1.0 * line.visible + line.front_porch,
                             1.0 * line.total() - line.back_porch};
    for (const int x : {0, 1, raster.ball_x, raster.ball_x + 1, line.visible - 1, line.visible}) {
      if (x >= 0) changes.insert(x + raster.colour_lag);
    }
    for (int row = 0; row < frames * frame.total(); ++row) {
      const int y = row % frame.total();
      std::vector<sim::Sample> samples;
      for (const double at : changes) {
        const double x = at - raster.colour_lag;
        const std::uint64_t colour = raster.colour_at(x, y);
        const bool enable = !raster.has_enable || (x < line.visible && y < frame.visible);
        samples.push_back(
            {Duration(static_cast<std::int64_t>(ns_ + 1e3 * at / raster.pixel_mhz)),
             in_pulse(at, line) | in_pulse(y, frame) << 1 | colour << 2 | (enable ? 1U : 0U) << 9});
      }
      sink_->add(samples, samples.back().time);
      ns_ += 1e3 * line.total() / raster.pixel_mhz;
    }
  }

  void send_samples(std::span<const sim::Sample> samples, Duration until) {
    sink_->add(samples, until);
  }

  bool needs_colour() const { return sink_->need(Duration(static_cast<std::int64_t>(ns_))).colour; }

  void expect_corners(int width, int height) const {
    const auto picture = board.picture();
    ASSERT_NE(picture, nullptr);
    ASSERT_EQ(std::pair(picture->width, picture->height), std::pair(width, height));
    EXPECT_EQ(picture->at(0, 0), 0xFF0000);
    EXPECT_EQ(picture->at(width - 1, height - 1), 0x000049);
    EXPECT_EQ(picture->at(1, 0), picture->at(width - 2, height - 1));
    EXPECT_EQ(picture->at(1, 0), picture->at(0, 1));
  }

  sim::Board board{std::make_unique<test::BarePins>(test::BarePins::Widths{
                       {"h", 1}, {"v", 1}, {"r", 3}, {"g", 1}, {"b", 3}, {"de", 1}}),
                   1000};

 private:
  sim::SampleSink* sink_ = nullptr;
  double ns_ = 0;
};

TEST(Monitor, DropsFramesDownToThePictureInterval) {
  MonitorBench bench;
  bench.board.set_picture_interval(std::chrono::milliseconds(49));
  bench.send({});
  std::set<std::uint64_t> pictures;
  int drawn = 0;
  for (int frame = 0; frame < 60; ++frame) {
    const bool is_drawn = bench.needs_colour();
    drawn += is_drawn ? 1 : 0;
    bench.send({.ball_x = 10 + frame, .ground = is_drawn ? 0U : 0b111U}, 1);
    pictures.insert(bench.board.picture()->serial);
    EXPECT_EQ(bench.board.picture()->at(5, 5), 0);
  }
  EXPECT_NEAR(drawn, 20.5, 0.5);
  EXPECT_EQ(pictures.size(), drawn + 1);
}

TEST(Monitor, LocksToEachModeWithEitherPolarity) {
  for (const VideoMode& mode : video_modes()) {
    if (mode.frame.visible == 350) continue;  // Only its polarity tells it from 640x400.
    for (const bool is_positive : {false, true}) {
      SCOPED_TRACE(fmt::format("{} at {} MHz", mode.line.visible, mode.pixel_mhz));
      MonitorBench bench;
      bench.send({mode.line, mode.frame, mode.pixel_mhz, is_positive});
      bench.expect_corners(mode.line.visible, mode.frame.visible);
      EXPECT_THAT(bench.board.warnings(), IsEmpty());
    }
  }
}

TEST(Monitor, PutsUpWithStudentsTimingAndExplainsIt) {
  const std::vector<std::pair<Raster, std::string>> cases{
      {{.pixel_mhz = 25}, "the pixel clock is 25.0 MHz, but 640x480 at 60 Hz has 25.175 MHz"},
      {{.frame = {480, 10, 2, 29}}, "a frame lasts 521 lines, but 640x480 at 60 Hz has 525"},
      {{.frame = {480, 10, 2, 34}}, "A counter may run one step too far"},
      {{.line = {640, 16, 96, 49}}, "a line lasts 801 pixels"},
      {{.line = {640, 16, 95, 49}}, "the horizontal sync lasts 95 pixels"},
      {{.frame = {480, 10, 1, 34}}, "the vertical sync lasts 1 line"},
      {{.frame = {480, 33, 2, 10}}, "the picture starts 12 lines after the vertical sync does"},
      {{.line = {640, 48, 96, 16}}, "the picture starts 112 pixels after the horizontal sync"},
      {{.colour_lag = 1}, "the picture starts 145 pixels"},
  };
  for (const auto& [raster, warning] : cases) {
    SCOPED_TRACE(warning);
    MonitorBench bench;
    bench.send(raster, 4);
    bench.expect_corners(640, 480);
    EXPECT_THAT(bench.board.warnings(), ElementsAre(HasSubstr(warning)));
  }
}

TEST(Monitor, TakesColoursThatLagByPartOfAPixel) {
  for (const double lag : {0.25, 0.5, 0.75}) {
    MonitorBench bench;
    bench.send({.colour_lag = lag});
    bench.expect_corners(640, 480);
  }
}

TEST(Monitor, CutsOffColourInTheBlanking) {
  MonitorBench bench;
  bench.send({.ground = 0b001'0'000});
  bench.expect_corners(640, 480);
  EXPECT_THAT(bench.board.warnings(), ElementsAre(HasSubstr("colour in the horizontal blanking"),
                                                  HasSubstr("colour in the vertical blanking")));
}

TEST(Monitor, TakesItsEdgesFromTheEnable) {
  MonitorBench bench;
  bench.send({.frame = {480, 12, 2, 31}, .has_enable = true, .ground = 0b001'0'000});
  bench.expect_corners(640, 480);
  EXPECT_THAT(bench.board.warnings(), ElementsAre(HasSubstr("starts 33 lines")));
}

TEST(Monitor, MakesANewPictureOnlyWhenItChanges) {
  MonitorBench bench;
  bench.send({.ball_x = 10});
  const auto first = bench.board.picture();
  bench.send({.ball_x = 10});
  EXPECT_EQ(bench.board.picture(), first);
  bench.send({.ball_x = 11}, 1);
  EXPECT_EQ(first->at(10, 100), 0x00FF00);
  EXPECT_EQ(bench.board.picture()->at(11, 100), 0x00FF00);
  EXPECT_GT(bench.board.picture()->serial, first->serial);
}

TEST(Monitor, RidesOutABadFrameAndFollowsANewMode) {
  MonitorBench bench;
  bench.send({});
  bench.send({.frame = {100, 10, 2, 33}}, 1);
  bench.send({});
  bench.expect_corners(640, 480);
  EXPECT_THAT(bench.board.warnings(), IsEmpty());
  bench.send({{800, 40, 128, 88}, {600, 1, 4, 23}, 40}, 5);
  bench.expect_corners(800, 600);
}

TEST(Monitor, SaysWhyItHasNoSignal) {
  const std::vector<std::pair<Raster, std::string>> cases{
      {{.line = {640, 16, 0, 144}}, "there is no horizontal sync"},
      {{.frame = {480, 10, 0, 35}}, "no vertical sync for 50 ms"},
      {{.pixel_mhz = 12.5}, "lines come at 15.6 kHz"},
      {{.pixel_mhz = 100}, "lines come at 125.0 kHz"},
      {{.pixel_mhz = 50}, "frames come at 119 Hz"},
      {{.frame = {480, 10, 2, 90}}, "a frame has 582 lines"},
  };
  for (const auto& [raster, reason] : cases) {
    MonitorBench bench;
    bench.send(raster, 12);
    EXPECT_EQ(bench.board.read("MONITOR"), "no signal");
    EXPECT_THAT(bench.board.warnings(), ElementsAre(HasSubstr(reason)));
  }
}

TEST(Monitor, LosesASignalThatStops) {
  MonitorBench bench;
  bench.send({});
  bench.send_samples({}, std::chrono::seconds(10));
  EXPECT_EQ(bench.board.picture(), nullptr);
}

}  // namespace
}  // namespace gamechip::devices
