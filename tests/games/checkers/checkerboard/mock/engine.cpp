// An engine that plays its first legal move. The name of its file says how it misbehaves, which it
// does only with White. Its status line tells what it has been told.
#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <filesystem>

#include "games/checkers/checkerboard/boards.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers::checkerboard {
namespace {

std::string heard;

bool is_called(std::string_view name) {
  Dl_info info{};
  dladdr(&heard, &info);
  return std::filesystem::path(info.dli_fname).stem() == name;
}

int say(std::string_view text, char* buffer) {
  buffer[text.copy(buffer, kReplyBytes - 1)] = '\0';
  return 1;
}

void misbehave(int& play_now) {
  if (is_called("crashes")) static_cast<void>(std::raise(SIGABRT));
  if (is_called("exits")) _exit(7);
  while (is_called("hangs")) pause();
  while (is_called("ponders") && std::atomic_ref(play_now).load() == 0) usleep(1000);
  const std::clock_t start = std::clock();
  while (is_called("works") && std::clock() - start < CLOCKS_PER_SEC / 50) continue;
}

}  // namespace

extern "C" int getmove(Board* board, int colour, double seconds, char* status, int* play_now,
                       int info, int /*more_info*/, MoveDescription* /*move*/) {
  fmt::print("Engines chatter.\n");
  const Position position = to_position(*board, colour == kWhitePiece ? kWhite : kBlack);
  if (position.mover == kWhite) misbehave(*play_now);
  if (position.mover == kWhite && is_called("passes")) return kLoss;
  *board = to_board(position.after(legal_moves(position)[0]));
  if (position.mover == kWhite && is_called("cheats")) (*board)[0][0] = 0;
  say(fmt::format("{}{} s, info {}", std::exchange(heard, ""), seconds, info), status);
  return kUnknown;
}

extern "C" int enginecommand(const char* command, char* reply) {
  const std::string_view text = command;
  if (is_called("stillborn")) _exit(3);
  if (text == "name") return say("Mock é\xE9", reply);
  if (text == "get gametype") return say(is_called("italian") ? "22" : "21", reply);
  if (text == "get book" && is_called("bookish")) return say("3", reply);
  if (text == "get searchthreads" && is_called("bookish")) return say("1", reply);
  if (text.starts_with("set ")) heard += fmt::format("{}; ", text.substr(4));
  return 0;
}

}  // namespace gamechip::checkers::checkerboard
