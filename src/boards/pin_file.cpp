#include "boards/pin_file.hpp"

#include <fmt/core.h>

#include "boards/pin_files/readers.hpp"
#include "support/error.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {

std::string Assignment::name() const { return index ? fmt::format("{}[{}]", port, *index) : port; }

std::optional<PinFormat> pin_format_of(const std::filesystem::path& path) {
  if (equal_ignoring_case(path.filename().string(), "info.yaml")) return PinFormat::kTinyTapeout;
  const std::string extension = to_lower(path.extension().string());
  if (extension == ".xdc") return PinFormat::kXdc;
  if (extension == ".qsf") return PinFormat::kQsf;
  if (extension == ".ucf") return PinFormat::kUcf;
  if (extension == ".pcf") return PinFormat::kPcf;
  if (extension == ".cst") return PinFormat::kCst;
  return std::nullopt;
}

PinFile parse_pin_file(std::string_view text, PinFormat format, std::string name,
                       std::span<const std::string> ports) {
  if (text.size() > PinFile::kMaxBytes)
    throw InputError("{}: a pin file has a limit of {}", name, format_bytes(PinFile::kMaxBytes));
  Constraints constraints(std::move(name), format, ports);
  switch (format) {
    case PinFormat::kXdc:
    case PinFormat::kQsf: read_tcl(text, constraints); break;
    case PinFormat::kUcf: read_ucf(text, constraints); break;
    case PinFormat::kPcf: read_pcf(text, constraints); break;
    case PinFormat::kCst: read_cst(text, constraints); break;
    case PinFormat::kTinyTapeout: read_info_yaml(text, constraints); break;
  }
  return std::move(constraints).finish();
}

PinFile read_pin_file(const std::filesystem::path& path, std::string name,
                      std::span<const std::string> ports) {
  const auto format = pin_format_of(path);
  if (!format)
    throw InputError("{}: a pin file is an .xdc, .qsf, .ucf, .pcf, .cst or info.yaml", name);
  const std::string text = decode_text(read_bytes(path, PinFile::kMaxBytes), name);
  return parse_pin_file(text, *format, std::move(name), ports);
}

}  // namespace gamechip::boards
