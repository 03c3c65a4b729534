// XDC and QSF files are programs in Tcl. constraints.tcl runs one in a safe interpreter, which has
// no command that reaches the host. Tcl cannot limit its own memory, and aborts if none is left, so
// that interpreter runs in a process of its own.

#include <fmt/format.h>

#include <csignal>

#include "boards/pin_files/plain_tcl.hpp"
#include "boards/pin_files/readers.hpp"
#include "support/computer_fault.hpp"
#include "support/embedded_file.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/process.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"

namespace gamechip {
std::span<const EmbeddedFile> tcl_reader_files();
}  // namespace gamechip

namespace gamechip::boards {
namespace {

constexpr std::uint64_t kTclSeconds = 3;
constexpr std::uint64_t kTclMemoryBytes = 256 << 20;
constexpr std::size_t kTclOutputBytes = 16 << 20;

RunResult run_tcl(std::string_view text, std::span<const std::string> ports) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "constraints.tcl", tcl_reader_files().front().bytes);
  write_atomically(folder.path() / "file", text);
  write_atomically(folder.path() / "ports", fmt::to_string(fmt::join(ports, "\n")));
  return run_process({.program = tool::kTclsh.require(),
                      .arguments = {"constraints.tcl", "file", "ports"},
                      .folder = folder.path(),
                      .environment = std::vector<std::string>{},
                      .cpu_seconds = kTclSeconds,
                      .memory_bytes = kTclMemoryBytes,
                      .tied_to_thread = true},
                     {.wall_time = std::chrono::minutes(2), .output_bytes = kTclOutputBytes});
}

/// Takes one line of constraints.tcl's output. Returns false for any other line.
bool take_report(std::string_view report, bool& has_open_wildcard, Constraints& constraints) {
  const std::vector<std::string_view> fields = split(report, '\t');
  const auto line = parse_unsigned(fields.front());
  if (!line || fields.size() < 3 || fields.back() != ".") return false;

  constraints.at_line(*line);
  const std::string_view kind = fields[1];
  if (kind == "wildcard") has_open_wildcard = true;
  if (kind == "command")
    take_vendor_command({fields.begin() + 2, fields.end() - 1}, has_open_wildcard, constraints);
  if (kind == "warning") pass_over(fields[2], constraints);
  if (kind == "error") constraints.refuse(printable(fields[2]));
  return true;
}

}  // namespace

void read_tcl(std::string_view text, Constraints& constraints) {
  const RunResult result = run_tcl(text, constraints.ports());
  bool has_begun = false;
  bool has_open_wildcard = false;
  for (const std::string_view report : split(result.output, '\n'))
    has_begun |= take_report(report, has_open_wildcard, constraints);
  if (result.ok()) return;

  const bool was_stopped =
      result.cut == RunResult::Cut::kTime || result.cut == RunResult::Cut::kInterrupt;
  const bool is_out_of_time = result.end.cpu_time > std::chrono::seconds(kTclSeconds - 1);
  const bool was_killed = result.cut == RunResult::Cut::kNo && result.end.signal == SIGKILL;
  if (!has_begun || was_stopped || (was_killed && !is_out_of_time))
    throw ComputerFault("tclsh {} as it read {}", result.end.describe(), constraints.file().name);
  constraints.refuse(
      is_out_of_time ? fmt::format("a pin file has a limit of {} s of processor time", kTclSeconds)
                     : fmt::format("a pin file has a limit of {} of memory, and of {} of results",
                                   format_bytes(kTclMemoryBytes), format_bytes(kTclOutputBytes)));
}

}  // namespace gamechip::boards
