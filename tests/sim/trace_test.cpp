#include <fstapi.h>
#include <gtest/gtest.h>

#include "sim/history.hpp"
#include "sim/trace_file.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"
#include "testing/files.hpp"

namespace gamechip::sim {
namespace {

using namespace std::chrono_literals;

struct ChangeList final : ChangeSink {
  std::vector<Change> changes;
  void add(const Change& change) override { changes.push_back(change); }
};

/// `count` steps every 2 ms, and `odd` is its lowest bit. Neither is a pin.
class Traces : public testing::Test {
 protected:
  Traces() {
    fake.chip.on_clock = [count = fake.chip.signal("count")](std::uint64_t clocks) {
      count.write(clocks / 2);
    };
  }

  void record(ChangeSink& sink, Duration length) {
    auto& recorder = fake.board.attach<Recorder>(fake.board, inspector, sink);
    recorder.select_all();
    fake.board.run_for(length);
    recorder.flush();
  }

  void write_trace(const std::string& path) {
    const auto trace = create_trace(path, "top", inspector);
    record(*trace, 5ms);
    trace->finish(fake.board.now());
    fake.board.run_for(5ms);  // What comes after the end must not reach the file.
  }

  test::FakeBoard fake{{{"count", 4, Net::Direction::kInternal}}, 1000};
  Inspector inspector{.blocks = {{"block",
                                  "Block",
                                  {{"u.count", "", fake.chip.signal("count")},
                                   {"odd", "", fake.chip.signal("count[0]")}}}}};
  test::ScratchFolder folder;
};

TEST_F(Traces, HistoryForgetsOldChangesButNotTheirValues) {
  History history(2, 4);
  record(history, 9ms);
  ChangeList all;
  history.play(all);
  EXPECT_EQ(all.changes,
            (std::vector<Change>{
                {4ms, 0, 2}, {4ms, 1, 0}, {6ms, 0, 3}, {6ms, 1, 1}, {8ms, 0, 4}, {8ms, 1, 0}}));
  EXPECT_EQ(history.kept_from(0), 4ms);
  ASSERT_EQ(history.between(0, 6500us, 7ms).size(), 1);
  EXPECT_EQ(history.between(0, 6500us, 7ms)[0].value, 3);
  EXPECT_TRUE(history.between(0, 1ms, 2ms).empty());
}

TEST(History, AFastSignalDoesNotPushOutARareOne) {
  History history(2, 100);
  history.add({0ms, 0, 0});
  history.add({1ms, 0, 1});
  for (int i = 2; i < 10'000; ++i) history.add({i * 1ms, 1, i % 2U});
  EXPECT_EQ(history.kept_from(0), 0ms);
  EXPECT_GT(history.kept_from(1), 9800ms);
  history.forget(0);
  EXPECT_EQ(history.kept_from(0), std::nullopt);
}

TEST_F(Traces, VcdHasEachChangeAtItsTime) {
  write_trace(folder / "t.VCD");
  EXPECT_EQ(test::read_file(folder / "t.VCD"),
            "$version gamechip $end\n$timescale 1ns $end\n$scope module top $end\n"
            "$scope module block $end\n$var wire 4 ! u_count [3:0] $end\n$var wire 1 \" odd $end\n"
            "$upscope $end\n$upscope $end\n$enddefinitions $end\n"
            "#0\nb0 !\n0\"\n#2000000\nb1 !\n1\"\n#4000000\nb10 !\n0\"\n#5000000\n");
}

TEST_F(Traces, FstReadsBackInGtkwavesLibrary) {
  write_trace(folder / "t.fst");
  const std::unique_ptr<void, void (*)(void*)> reader(fstReaderOpen((folder / "t.fst").c_str()),
                                                      fstReaderClose);
  ASSERT_NE(reader, nullptr);
  EXPECT_EQ(fstReaderGetEndTime(reader.get()), 5'000'000);
  std::array<char, 16> value{};
  EXPECT_STREQ(fstReaderGetValueFromHandleAtTime(reader.get(), 3'000'000, 1, value.data()), "0001");
  EXPECT_STREQ(fstReaderGetValueFromHandleAtTime(reader.get(), 4'500'000, 1, value.data()), "0010");
}

TEST_F(Traces, TheExtensionMustNameAFormat) {
  EXPECT_THAT([&] { write_trace(folder / "t.txt"); }, test::refuses("must end in .vcd or .fst"));
}

}  // namespace
}  // namespace gamechip::sim
