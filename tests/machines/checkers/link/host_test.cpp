#include "machines/checkers/link/host.hpp"

#include <zlib.h>

#include <sstream>

#include "games/checkers/engine/players.hpp"
#include "games/checkers/fen.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

/// The frames of the fixture, in order.
enum FixtureLine { kNewGame = 0, kTakeBack = 2, kJudge = 4, kMove = 6 };

std::vector<Bytes> fixture_frames() {
  std::istringstream file(
      test::read_file(test::source_path("tests/fixtures/checkers-link-v1.txt")));
  std::vector<Bytes> frames;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    std::istringstream words(line.substr(1));
    frames.emplace_back();
    for (int byte = 0; words >> std::hex >> byte;) {
      frames.back().push_back(static_cast<std::uint8_t>(byte));
    }
  }
  return frames;
}

class LoosePort final : public Port {
 public:
  Bytes read() override { return std::exchange(to_host, {}); }
  std::size_t write(std::span<const std::uint8_t> bytes) override {
    bytes = bytes.first(std::min(bytes.size(), room));
    from_host.insert(from_host.end(), bytes.begin(), bytes.end());
    return bytes.size();
  }

  Bytes to_host, from_host;
  std::size_t room = 1000;
};

class CheckersHost : public testing::Test {
 protected:
  Bytes ask(const Bytes& request, Duration now = {}) {
    port.to_host = request;
    host->poll(now);
    return std::exchange(port.from_host, {});
  }

  /// A request of the fixture with one byte of its body changed, and a CRC to fit.
  Bytes altered(FixtureLine line, std::size_t index, std::uint8_t value) const {
    Bytes frame = frames[line];
    frame[1 + index] = value;
    const auto crc = crc32_z(0, &frame[1], frame.size() - 6);
    for (int i = 0; i < 4; ++i) frame.end()[i - 5] = static_cast<std::uint8_t>(crc >> 8 * i);
    return frame;
  }

  void seat(const std::string& player, bool real_time) {
    auto background_player =
        std::make_unique<BackgroundPlayer>(players().make(PlayerSpec(player)), 0, real_time);
    host.emplace(port, Host::Options{player, std::move(background_player)});
  }

  const std::vector<Bytes> frames = fixture_frames();
  LoosePort port;
  std::optional<Host> host{std::in_place, port, Host::Options{}};
};

TEST_F(CheckersHost, SpeaksVersionOne) {
  ASSERT_EQ(frames.size(), 8);
  for (std::size_t i = 0; i < frames.size(); i += 2) EXPECT_EQ(ask(frames[i]), frames[i + 1]) << i;
}

TEST_F(CheckersHost, ReadsEveryFieldOfARequest) {
  Deframer deframer;
  std::optional<Bytes> frame;
  for (const std::uint8_t byte : frames[kJudge]) frame = deframer.add(byte);
  const Request request = decode_request(frame.value()).value();
  EXPECT_EQ(request.sequence, 0x7E);
  EXPECT_EQ(request.person, kBlack);
  EXPECT_EQ(request.time_left, 9min + 58s);
  EXPECT_EQ(request.agreed, Position::start());
  EXPECT_EQ(request.edited, parse_fen("B:W21-32:B1-10,12,15"));
}

TEST_F(CheckersHost, IgnoresAFrameWithAnyBitWrong) {
  for (std::size_t bit = 0; bit < 8 * frames[kJudge].size(); ++bit) {
    Bytes frame = frames[kJudge];
    frame[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
    EXPECT_THAT(ask(frame), testing::IsEmpty()) << bit;
  }
  EXPECT_THAT(ask(Bytes(100'000, 0x55)), testing::IsEmpty());
  EXPECT_EQ(ask(frames[kJudge]), frames[kJudge + 1]);
}

TEST_F(CheckersHost, AnswersARepeatWithoutActingOnIt) {
  seat("random", false);
  for (const FixtureLine line : {kJudge, kMove}) {
    ask(frames[line]);
    const Game game = host->game();
    EXPECT_EQ(ask(frames[line]), ask(frames[line]));
    EXPECT_EQ(host->game().moves(), game.moves());
  }
  EXPECT_EQ(host->game().moves().size(), 2);
}

TEST_F(CheckersHost, FinishesAnAnswerThroughAFullFifoAndQueuesNoMore) {
  port.room = 0;
  for (int i = 0; i < 10; ++i) ask(frames[kNewGame]);
  port.room = 1;
  while (host->busy()) host->poll({});
  EXPECT_EQ(port.from_host, frames[kNewGame + 1]);
}

TEST_F(CheckersHost, WithdrawsAMoveThatCameTooLateForTheClock) {
  seat("random", false);
  ask(frames[kJudge]);
  ask(frames[kMove]);
  ask(altered(kMove, 1, static_cast<std::uint8_t>(Request::Type::kTimeUp)));
  EXPECT_EQ(host->game().moves().size(), 1);
  EXPECT_EQ(host->ending(), "Black wins: White has run out of time.");
}

TEST_F(CheckersHost, KeepsWithinItsClock) {
  seat("best,depth=99", true);
  const Bytes with_under_a_minute = altered(kMove, 5, 0);
  ask(with_under_a_minute);
  while (host->busy()) {
    std::this_thread::sleep_for(10ms);
    host->poll(1h);
  }
  EXPECT_EQ(host->game().moves().size(), 1);
}

TEST_F(CheckersHost, RefusesAnotherKindOfChipByName) {
  EXPECT_THAT([&] { ask(altered(kNewGame, 0, 2)); }, test::refuses("speaks version 2 of the link"));
  EXPECT_THAT([&] { ask(altered(kNewGame, 1, 9)); }, test::refuses("an unknown request"));
  EXPECT_THAT([&] { ask(altered(kNewGame, 6, 0xFF)); }, test::refuses("an unknown piece"));
}

}  // namespace
}  // namespace gamechip::checkers
