#include "games/checkers/checkerboard/hosted_engine.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <span>
#include <thread>

#include "games/player.hpp"
#include "support/computer_fault.hpp"
#include "support/embedded_file.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip {
std::span<const EmbeddedFile> checkerboard_host_files();
}

namespace gamechip::checkers::checkerboard {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kHostProgram = kHostChannel + 1;
constexpr std::chrono::milliseconds kTimeToObey(500);

Descriptor host_program() {
  const auto& [name, bytes] = checkerboard_host_files().front();
  Descriptor file = file_in_memory("gamechip-engine", bytes);
  if (!file) throw ComputerFault("cannot make a process for the engine: {}", last_system_error());
  return file;
}

/// A process closes its files a moment before its end can be seen.
ProcessEnd end_of(Process& process) {
  const Clock::time_point limit = Clock::now() + std::chrono::seconds(2);
  while (!process.has_ended() && Clock::now() < limit)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return process.kill();
}

}  // namespace

HostedEngine::HostedEngine(const std::filesystem::path& library, Duration patience)
    : patience_(patience) {
  auto [ours, theirs] = socket_pair();
  channel_ = std::move(ours);
  const Descriptor program = host_program();
  process_ = std::make_unique<Process>(
      Launch{.program = fmt::format("/proc/self/fd/{}", kHostProgram),
             .arguments = {library.string()},
             .folder = library.parent_path(),
             .descriptors = {{theirs.number(), kHostChannel}, {program.number(), kHostProgram}}});
  theirs.close();

  const Message greeting = await("loading").value_or(Message{});
  if (greeting.result != 0) return;
  const std::string trouble = text_of(greeting);
  throw InputError("cannot load the engine {}: {}{}", printable(library.string()),
                   printable(trouble),
                   trouble.ends_with("ELF header")
                       ? "; it must be a shared library for Linux, which a Windows DLL is not"
                       : "");
}

std::optional<std::string> HostedEngine::command(std::string_view text) {
  Message request{.kind = Message::Kind::kCommand};
  text.copy(request.text.data(), kCommandBytes - 1);
  post(request);
  const Message reply = await(fmt::format("answering {}", quote(text))).value_or(Message{});
  if (reply.result == 0) return {};
  return text_of(reply);
}

std::optional<Message> HostedEngine::move(const Message& request, const std::stop_token& stop) {
  post(request);
  return await("thinking", stop);
}

Duration HostedEngine::cpu_time() const { return process_->cpu_time(); }

// If the host is gone, await() finds that out.
void HostedEngine::post(const Message& message) {
  static_cast<void>(send(channel_.number(), &message, sizeof message, MSG_NOSIGNAL | MSG_DONTWAIT));
}

std::optional<Message> HostedEngine::await(std::string_view doing, const std::stop_token& stop) {
  constexpr int kGlanceMilliseconds = 20;
  Clock::time_point deadline = Clock::now() + patience_;
  bool stopping = false;
  std::string bytes;
  while (bytes.size() < sizeof(Message)) {
    if (!stopping && stop.stop_requested()) {
      stopping = true;
      deadline = Clock::now() + kTimeToObey;
      post({.kind = Message::Kind::kPlayNow});
    }
    pollfd watched{channel_.number(), POLLIN, 0};
    if (poll(&watched, 1, kGlanceMilliseconds) > 0) {
      if (channel_.read_onto(bytes) > 0) continue;
      const ProcessEnd end = end_of(*process_);
      throw_if_killed("the engine", end.signal);
      throw Forfeit("the engine {} while {}", end.describe(), doing);
    }
    if (Clock::now() < deadline) continue;
    if (stopping) return {};
    throw Forfeit("the engine was still {} after {}", doing, format_duration(patience_));
  }
  Message message;
  std::memcpy(&message, bytes.data(), sizeof message);
  return message;
}

std::string text_of(const Message& message) {
  return to_utf8(trim({message.text.data(), strnlen(message.text.data(), message.text.size())}));
}

}  // namespace gamechip::checkers::checkerboard
