#include "hdl/native/confined_process.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "hdl/native/child/channel.hpp"
#include "support/computer_fault.hpp"
#include "support/process/descriptor.hpp"
#include "support/process/process.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::uint64_t kCircuitMemory = 256 << 20;

ComputerFault cannot_start(std::string_view cause) {
  return ComputerFault("cannot start a process for the circuit: {}", cause);
}

ComputerFault system_refusal() { return cannot_start(last_system_error()); }

Descriptor circuit_file(std::string_view bytes, std::size_t size) {
  Descriptor file = file_in_memory("circuit", bytes);
  if (!file || ftruncate(file.number(), static_cast<off_t>(size)) != 0) throw system_refusal();
  return file;
}

}  // namespace

struct ConfinedProcess::Child {
  struct Unmap {
    std::size_t bytes;
    void operator()(void* start) const { munmap(start, bytes); }
  };

  Descriptor memory;
  std::unique_ptr<void, Unmap> mapping;
  Descriptor socket;
  std::optional<Process> process;
};

ConfinedProcess::ConfinedProcess(std::size_t bytes, Terms terms)
    : terms_(std::move(terms)), child_(new Child{circuit_file("", bytes), {nullptr, {bytes}}}) {
  void* shared =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, child_->memory.number(), 0);
  if (shared == MAP_FAILED) throw system_refusal();  // NOLINT(performance-no-int-to-ptr)
  child_->mapping.reset(shared);
}

ConfinedProcess::~ConfinedProcess() = default;

void* ConfinedProcess::memory() const { return child_->mapping.get(); }
bool ConfinedProcess::is_running() const { return child_->process.has_value(); }
pid_t ConfinedProcess::id() const { return child_->process ? child_->process->id() : 0; }

void ConfinedProcess::start(std::string_view executable) {
  constexpr int kExecutable = child::kMemory + 1;
  const Descriptor program = circuit_file(executable, executable.size());
  auto [ours, theirs] = socket_pair();
  child_->socket = std::move(ours);
  const auto glance =
      std::chrono::duration_cast<std::chrono::microseconds>(terms_.patience / 2).count();
  const timeval limit{glance / 1'000'000, glance % 1'000'000};
  setsockopt(child_->socket.number(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  child_->process.emplace(
      Launch{.program = fmt::format("/proc/self/fd/{}", kExecutable),
             .folder = "/",
             .environment = std::vector<std::string>{},
             .descriptors = {{theirs.number(), child::kSocket},
                             {child_->memory.number(), child::kMemory},
                             {program.number(), kExecutable}},
             .memory_bytes = kCircuitMemory + child_->mapping.get_deleter().bytes});
  theirs.close();

  // None of the design's logic has run yet, so it cannot be to blame.
  const std::optional<char> greeting = receive();
  if (!greeting) throw cannot_start("it " + child_->process->kill().describe());
  if (terms_.must_confine && greeting != child::kConfined) {
    throw cannot_start("this kernel cannot confine it with seccomp");
  }
}

std::optional<char> ConfinedProcess::receive() {
  // The processor time is first read when a wait has become long, which keeps short ones fast.
  std::optional<Duration> first;
  std::optional<Duration> last;
  for (char byte = 0;;) {
    const ssize_t count = recv(child_->socket.number(), &byte, 1, 0);
    if (count == 1) return byte;
    if (count < 0 && errno == EINTR) continue;
    if (count == 0 || errno != EAGAIN) return std::nullopt;

    const Duration used = child_->process->cpu_time();
    if (!first) first = used;
    const bool is_stalled = used == std::exchange(last, used);
    if (!is_stalled && used - *first < terms_.patience) continue;
    child_->process.reset();
    if (is_stalled) throw ComputerFault("the circuit's process is getting no processor time");
    std::rethrow_exception(terms_.crash);
  }
}

void ConfinedProcess::request() {
  if (!child_->process) std::rethrow_exception(terms_.crash);
  if (send(child_->socket.number(), "r", 1, MSG_NOSIGNAL) != 1 || !receive()) {
    const int signal = child_->process->kill().signal;
    child_->process.reset();
    throw_if_killed("the circuit's process", signal);
    std::rethrow_exception(terms_.crash);
  }
}

}  // namespace gamechip::hdl
