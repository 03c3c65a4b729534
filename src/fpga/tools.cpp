#include "fpga/tools.hpp"

#include <fmt/format.h>

#include <utility>

#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/formats/json.hpp"
#include "support/process/process.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::uint64_t kMaxLogBytes = 256 << 20;
constexpr std::string_view kDiagnosticsFile = "slang.json";

/// The first line that reports an error, or else the last line.
std::string_view error_in(std::string_view output) {
  const std::vector<std::string_view> lines = split(trim(output), '\n');
  for (const std::string_view line : lines) {
    if (line.find("ERROR:") != std::string_view::npos) return line;
  }
  return lines.empty() ? "" : lines.back();
}

void throw_source_error(const std::filesystem::path& diagnostics) {
  if (!exists(diagnostics)) return;
  const Json list = Json::parse(read_bytes(diagnostics, kMaxLogBytes), nullptr, false);
  for (const Json& entry : list) {
    const std::string severity = entry.is_object() ? entry.value("severity", "") : "";
    if (severity != "error" && severity != "fatal") continue;
    const std::string location = entry.value("location", "");  // Such as "a.sv:3:14".
    const std::vector<std::string_view> parts = split(location, ':');
    if (parts.size() < 2) throw SourceError("", 0, entry.value("message", ""));
    throw SourceError(std::string(parts[0]), parse_unsigned(parts[1]).value_or(0),
                      entry.value("message", ""));
  }
}

}  // namespace

SourceError::SourceError(std::string file_name, std::uint64_t line_number, std::string words)
    : Failure("{}{}", file_name.empty() ? "" : fmt::format("{}:{}: ", file_name, line_number),
              printable(words)),
      file(std::move(file_name)),
      line(line_number),
      message(std::move(words)) {}

std::string slang_command(std::span<const std::string> files, std::string_view options) {
  return fmt::format("read_slang --threads 1 --single-unit --diag-json {} {} {}\n",
                     kDiagnosticsFile, options, fmt::join(files, " "));
}

std::string run_tool(const Tool& tool, const std::filesystem::path& folder,
                     std::vector<std::string> arguments) {
  RunResult result = run_process({.program = tool.require(),
                                  .arguments = std::move(arguments),
                                  .folder = folder,
                                  .tied_to_thread = true});
  if (result.cut == RunResult::Cut::kInterrupt) throw Failure("interrupted");
  if (!result.ok()) {
    throw Failure("{} {}: {}", tool.program, result.end.describe(),
                  printable(error_in(result.output)));
  }
  return std::move(result.output);
}

std::string run_yosys(const std::filesystem::path& folder, std::string_view name,
                      std::string_view script) {
  const std::string script_name = fmt::format("{}.ys", name);
  const std::string log_name = fmt::format("{}.log", name);
  write_atomically(folder / script_name, script);
  try {
    run_tool(tool::kYosys, folder, {"-q", "-l", log_name, "-s", script_name});
  } catch (const Failure&) {
    throw_source_error(folder / kDiagnosticsFile);
    throw;
  }
  remove(folder / kDiagnosticsFile);
  return read_bytes(folder / log_name, kMaxLogBytes);
}

}  // namespace gamechip::fpga
