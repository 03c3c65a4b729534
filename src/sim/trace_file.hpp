// Waveform files, as GTKWave reads them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "sim/recorder.hpp"

namespace gamechip::sim {

class TraceFile : public ChangeSink {
 public:
  /// Ends the trace at that time. The file appears only now.
  virtual void finish(Duration end) = 0;
};

/// A VCD or FST file, by the path's extension, with a scope for each block below the scope `top`.
/// Throws InputError.
std::unique_ptr<TraceFile> create_trace(const std::filesystem::path& path, const std::string& top,
                                        const Inspector& inspector);

}  // namespace gamechip::sim
