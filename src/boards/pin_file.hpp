// The constraint files that put a design's ports on package pins: XDC, QSF, UCF, PCF, CST, and Tiny
// Tapeout's info.yaml.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gamechip::boards {

enum class PinFormat : std::uint8_t { kXdc, kQsf, kUcf, kPcf, kCst, kTinyTapeout };
enum class Pull : std::uint8_t { kNone, kUp, kDown };

/// One bit of a port on one package pin.
struct Assignment {
  std::string port;          ///< As the file spells it. Only XDC and PCF heed letter case.
  std::optional<int> index;  ///< The 3 of `led[3]` or `led<3>`.
  std::string ball;          ///< In upper case, and without Quartus's "PIN_": "W5".
  Pull pull = Pull::kNone;
  std::size_t line = 0;  ///< From 1.
  std::string caption;   ///< What the pin is for, if the format says so.

  /// "led[3]".
  std::string name() const;
};

/// A `set_global_assignment` of a QSF, such as VERILOG_FILE. The source files of an info.yaml are
/// given as VERILOG_FILE too, with paths from that file's folder. A QSF's `set_parameter` is
/// given as PARAMETER, with the parameter's name for its value.
struct GlobalAssignment {
  std::string name;  ///< In upper case.
  std::string value;
  std::string library;  ///< From `-library`.
  std::size_t line = 0;
};

/// A command that was passed over, as the vendor's tool would pass over it with a warning.
struct PinFileWarning {
  std::size_t line = 0;
  std::string message;  ///< Lower case, with no full stop.
};

struct PinFile {
  static constexpr std::size_t kMaxBytes = 2 << 20;
  static constexpr std::size_t kMaxAssignments = 10'000;

  std::string name;  ///< Stands for the file in messages.
  PinFormat format = PinFormat::kXdc;
  /// In the file's order. A bit that the file assigns twice is here once, with its last pin.
  std::vector<Assignment> assignments;
  std::vector<GlobalAssignment> globals;
  std::vector<PinFileWarning> warnings;
  /// The rates that its timing constraints give, in Hz, by the port or net as the file spells it.
  std::map<std::string, std::int64_t> clocks;
  /// The file gives pins to ports that it names by a wildcard. Those assignments are missing until
  /// the file is read again with the design's ports.
  bool needs_ports = false;

  // These are empty or 0 unless the file states them.
  std::string part;  ///< "5CSEMA5F31C6".
  std::string top;
  std::int64_t clock_hz = 0;  ///< Only from an info.yaml. It replaces the main oscillator's.
};

/// By the file's extension, in any case, or by the name "info.yaml".
std::optional<PinFormat> pin_format_of(const std::filesystem::path& path);

/// `text` is UTF-8, and `ports` are the names of the design's port bits, such as "led[3]", if they
/// are known. Throws InputError, with the line, for bad syntax or a limit that is passed. XDC and
/// QSF are run by tclsh, so they may throw MissingTool and ComputerFault too.
PinFile parse_pin_file(std::string_view text, PinFormat format, std::string name,
                       std::span<const std::string> ports = {});

/// The same for a file in any encoding. `name` stands for the file in messages.
PinFile read_pin_file(const std::filesystem::path& path, std::string name,
                      std::span<const std::string> ports = {});

}  // namespace gamechip::boards
