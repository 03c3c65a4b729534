// Exhaustive checks of the chip that goes into an FPGA, through nothing but its pins.

#include <gtest/gtest.h>

#include <algorithm>

#include "circuits/mastermind_chip.hpp"
#include "games/mastermind/game.hpp"
#include "machines/mastermind/socket.hpp"

namespace gamechip::mastermind {
namespace {

/// The chip at 1 kHz, with contacts that do not bounce.
class BareChip {
 public:
  static constexpr int kGuess = 0b0100;
  static constexpr int kMachineBreaks = 0b01;
  static constexpr int kStore = 0b10;

  BareChip() {
    reset_n_.set(true);
    wait();
  }

  void reset() { pulse(reset_n_, 0, 1); }
  void store(std::uint32_t octal, int mode = 0) {
    sw_.write(octal);
    pulse(sw_mode_, mode | kStore, mode);
  }
  void guess(std::uint32_t octal) {
    sw_.write(octal);
    pulse(btn_, kGuess, 0);
  }

  void wait(int clocks = 13) {
    chip_->settle();
    chip_->run(clocks, {});
  }

  Hint hint() const { return {rr_.value(), rw_.value()}; }
  bool refused() const { return refused_.high(); }
  Result result() const {
    if (won_.high()) return Result::kFirst;
    return lost_.high() ? Result::kSecond : Result::kUnfinished;
  }

  /// Reads the leftmost digit.
  int count() {
    constexpr std::array kShapes{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F};
    for (int clocks = 0; clocks < 100 && an_n_.read() != 0x7F; ++clocks) wait(1);
    return static_cast<int>(std::ranges::find(kShapes, seg_n_.inverted().value()) -
                            kShapes.begin());
  }

 private:
  void pulse(sim::Signal pins, int during, int after) {
    for (const int level : {during, after}) {
      pins.write(level);
      wait();
    }
  }

  std::unique_ptr<sim::Circuit> chip_ = circuits::mastermind_chip();
  sim::Signal sw_ = chip_->signal("sw");
  sim::Signal sw_mode_ = chip_->signal("sw_mode");
  sim::Signal btn_ = chip_->signal("btn");
  sim::Signal reset_n_ = chip_->signal("reset_n");
  sim::Signal rr_ = chip_->signal("led_rr");
  sim::Signal rw_ = chip_->signal("led_rw");
  sim::Signal won_ = chip_->signal("led_won");
  sim::Signal lost_ = chip_->signal("led_lost");
  sim::Signal refused_ = chip_->signal("led_refused");
  sim::Signal seg_n_ = chip_->signal("seg_n");
  sim::Signal an_n_ = chip_->signal("an_n");
};

TEST(MastermindChip, GivesTheRightHintAndResultForAll840By840Pairs) {
  const std::vector<Code> codes = Rules{}.codes();
  BareChip chip;
  for (const Code secret : codes) {
    chip.reset();
    std::optional<Game> game;
    for (const Code guess : codes) {
      if (!game || game->result() != Result::kUnfinished) {
        chip.store(to_octal(secret));
        game.emplace(secret);
      }
      chip.guess(to_octal(guess));
      game->play(guess);
      if (chip.hint() != game->view().clues.back().hint || chip.result() != game->result()) {
        FAIL() << std::hex << guess.bits << " against " << secret.bits;
      }
    }
  }
}

TEST(MastermindChip, BreaksAll840SecretsIn3639Guesses) {
  BareChip chip;
  int total = 0;
  int worst = 0;
  for (const Code secret : Rules{}.codes()) {
    chip.store(to_octal(secret), BareChip::kMachineBreaks);
    for (int i = 0; i < 300 && chip.result() == Result::kUnfinished; ++i) chip.wait(100);
    chip.wait();
    ASSERT_EQ(chip.result(), Result::kFirst) << std::hex << secret.bits;
    total += chip.count();
    worst = std::max(worst, chip.count());
  }
  EXPECT_EQ(total, 3639);
  EXPECT_EQ(worst, 6);
}

TEST(MastermindChip, TakesJustThe840ValidSettingsOfTheSwitches) {
  const std::vector<Code> codes = Rules{}.codes();
  BareChip chip;
  for (std::uint32_t octal = 0; octal < 4096; ++octal) {
    const bool valid = std::ranges::binary_search(codes, from_octal(octal));
    chip.reset();
    chip.store(octal);
    ASSERT_EQ(chip.refused(), !valid) << std::oct << octal;

    chip.reset();
    chip.store(01357);
    chip.guess(octal);
    ASSERT_EQ(chip.refused(), !valid) << std::oct << octal;
    ASSERT_EQ(chip.count(), valid ? 1 : 0) << std::oct << octal;
  }
}

}  // namespace
}  // namespace gamechip::mastermind
