// What `synth` writes opens as a user's project on the virtual board, and plays a move there. Each
// script in moves/ is named MACHINE-on-BOARD.

#include <gmock/gmock.h>

#include <algorithm>

#include "devices/ft245r.hpp"
#include "games/checkers/engine/players.hpp"
#include "machines/checkers/link/host.hpp"
#include "project/project.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip::fpga {
namespace {

class OnVirtualBoard : public testing::Test {
 protected:
  static std::string script_of(const std::string& name) {
    return test::source_path("tests/fpga/synthesis/moves/" + name + ".script");
  }

  void synthesize(const std::string& name, std::vector<std::string> words = {}) const {
    const std::size_t on = name.find("-on-");
    words.insert(words.begin(),
                 {"synth", name.substr(0, on), "--board", name.substr(on + 4), "--out", folder});
    const test::Outcome outcome = test::run_gamechip(words);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  void expect_move(const std::string& name) const {
    const test::Outcome checked = test::run_gamechip({"check", folder, "--json"});
    ASSERT_EQ(checked.status, 0) << checked.out << checked.err;
    EXPECT_EQ(checked.lines().at(0)["warnings"], Json::array());
    EXPECT_EQ(checked.lines().at(0)["board"], name.substr(name.find("-on-") + 4));

    const test::Outcome played = test::run_gamechip({"run", folder, script_of(name)});
    EXPECT_EQ(played.status, 0) << played.out << played.err;
  }

  test::ScratchFolder scratch;
  std::string folder = scratch / "my project";
};

TEST_F(OnVirtualBoard, NimsVivadoProjectPlaysOnTheBasys3) {
  synthesize("nim-on-basys3");
  expect_move("nim-on-basys3");
}

TEST_F(OnVirtualBoard, SlowAUsersPlayerIsInTheProject) {
  synthesize("nim-on-basys3", {"--player", "chip:best"});
  expect_move("nim-on-basys3");
  const hdl::Sources sources = project::build(folder, {}).sources;
  EXPECT_TRUE(std::ranges::any_of(
      sources, [](const hdl::SourceFile& file) { return file.name.ends_with("own_circuit.v"); }));
}

TEST_F(OnVirtualBoard, SlowThePartAndThePinsAloneNameTheBoard) {
  synthesize("nim-on-basys3");
  std::filesystem::remove(folder + "/gamechip.toml");
  expect_move("nim-on-basys3");
}

/// The USB cable from the board's FT245R to the host.
class Cable final : public checkers::Port {
 public:
  explicit Cable(const sim::Board& board)
      : fifo_(dynamic_cast<devices::Ft245r&>(*board.locate("USB").mounted->device)) {}

  checkers::Bytes read() override { return fifo_.take_from_chip(); }
  std::size_t write(std::span<const std::uint8_t> bytes) override {
    return fifo_.send_to_chip(bytes);
  }

 private:
  devices::Ft245r& fifo_;
};

TEST_F(OnVirtualBoard, SlowCheckersPlaysAgainstAHostOnItsPmods) {
  synthesize("checkers-on-nexys-a7");
  const project::Project project = project::build(folder, {});
  EXPECT_TRUE(project.warnings.empty());
  const std::unique_ptr<sim::Board> board = project.power_on();
  Cable cable(*board);
  checkers::Host host(cable, {"classic", std::make_unique<checkers::BackgroundPlayer>(
                                             checkers::players().make(PlayerSpec("classic")), 0,
                                             /*real_time=*/false)});

  const std::string text = test::read_file(script_of("checkers-on-nexys-a7"));
  LineReader lines = LineReader::from_text(text, "script");
  sim::ScriptRunner runner(*board, sim::read_script_body(lines, *board));
  while (!runner.run_until(board->now() + std::chrono::milliseconds(1))) host.poll(board->now());
  EXPECT_THAT(host.record().moves, testing::ElementsAre("11-15", testing::_));
}

TEST_F(OnVirtualBoard, SlowCheckersWithItsEngineNeedsNoHost) {
  synthesize("checkers-on-basys3", {"--player", "chip:best", "--set", "CAMERA=1"});
  expect_move("checkers-on-basys3");
}

class EachOnVirtualBoard : public OnVirtualBoard,
                           public testing::WithParamInterface<std::string> {};

TEST_P(EachOnVirtualBoard, SlowPlaysAMove) {
  synthesize(GetParam());
  expect_move(GetParam());
}

INSTANTIATE_TEST_SUITE_P(Projects, EachOnVirtualBoard,
                         testing::Values("mastermind-on-nexys-a7", "nim-on-basys2",
                                         "nim-on-de10-lite", "nim-on-go-board", "nim-on-icebreaker",
                                         "nim-on-tang-nano-9k", "ppm-on-basys3", "ppm-on-de1-soc",
                                         "ppm-on-nexys3", "tictactoe-on-basys3",
                                         "tictactoe-on-de2-115", "tictactoe-on-go-board",
                                         "tictactoe-on-hx8k"),
                         [](const auto& test) {
                           std::string name = test.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace gamechip::fpga
