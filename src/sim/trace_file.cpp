#include "sim/trace_file.hpp"

#include <fstapi.h>

#include <algorithm>

#include "support/computer_fault.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

/// "DISP [15:0]". A viewer would take a dot or a bracket in the name itself for structure.
std::string declared_name(const Probe& probe) {
  std::string name = probe.name;
  std::ranges::replace_if(
      name, [](char c) { return std::string_view(" .[]").find(c) != std::string_view::npos; }, '_');
  const int width = probe.signal.width();
  return width == 1 ? name : fmt::format("{} [{}:0]", name, width - 1);
}

class VcdFile final : public TraceFile {
 public:
  VcdFile(const std::filesystem::path& path, const std::string& top, const Inspector& inspector)
      : file_(path) {
    file_.write(
        fmt::format("$version gamechip $end\n$timescale 1ns $end\n$scope module {} $end\n", top));
    for (const Block& block : inspector.blocks) {
      file_.write(fmt::format("$scope module {} $end\n", block.name));
      for (const Probe& probe : block.probes) {
        file_.write(fmt::format("$var wire {} {} {} $end\n", probe.signal.width(),
                                code(widths_.size()), declared_name(probe)));
        widths_.push_back(probe.signal.width());
      }
      file_.write("$upscope $end\n");
    }
    file_.write("$upscope $end\n$enddefinitions $end\n");
  }

  void add(const Change& change) override {
    if (finished_) return;
    move_to(change.time);
    const std::string id = code(change.probe);
    file_.write(widths_[change.probe] == 1 ? fmt::format("{}{}\n", change.value, id)
                                           : fmt::format("b{:b} {}\n", change.value, id));
  }

  void finish(Duration end) override {
    move_to(end);
    finished_ = true;
    file_.commit();
  }

 private:
  /// A signal's short name within the file: its index, in the 94 printable characters.
  static std::string code(std::size_t index) {
    constexpr std::size_t kBase = '~' - '!' + 1;
    std::string text;
    do {
      text += static_cast<char>('!' + index % kBase);
      index /= kBase;
    } while (index > 0);
    return text;
  }

  void move_to(Duration time) {
    if (std::exchange(time_, time) != time) file_.write(fmt::format("#{}\n", time.count()));
  }

  AtomicFile file_;
  std::vector<int> widths_;
  bool finished_ = false;  // The board may run on.
  Duration time_{-1};
};

class FstFile final : public TraceFile {
 public:
  FstFile(const std::filesystem::path& path, const std::string& top, const Inspector& inspector)
      : name_(printable(path.string())),
        file_(path),
        writer_(fstWriterCreate(file_.draft_path().c_str(), 1), fstWriterClose) {
    if (!writer_) throw InputError("cannot write {}", name_);
    fstWriterSetVersion(writer_.get(), "gamechip");
    fstWriterSetDate(writer_.get(), "");  // The same run gives the same bytes.
    fstWriterSetTimescale(writer_.get(), -9);
    fstWriterSetScope(writer_.get(), FST_ST_VCD_MODULE, top.c_str(), nullptr);
    for (const Block& block : inspector.blocks) {
      fstWriterSetScope(writer_.get(), FST_ST_VCD_MODULE, block.name.c_str(), nullptr);
      for (const Probe& probe : block.probes) {
        const auto width = static_cast<std::uint32_t>(probe.signal.width());
        variables_.push_back({fstWriterCreateVar(writer_.get(), FST_VT_VCD_WIRE, FST_VD_IMPLICIT,
                                                 width, declared_name(probe).c_str(), 0),
                              width});
      }
      fstWriterSetUpscope(writer_.get());
    }
    fstWriterSetUpscope(writer_.get());
  }

  void add(const Change& change) override {
    if (!writer_) return;  // It is finished, but the board may run on.
    move_to(change.time);
    const Variable& variable = variables_[change.probe];
    fstWriterEmitValueChange64(writer_.get(), variable.handle, variable.width, change.value);
  }

  void finish(Duration end) override {
    move_to(end);
    writer_.reset();
    // The library reports no failure to write, but it does notice one when it reads.
    void* reader = fstReaderOpen(file_.draft_path().c_str());
    if (reader == nullptr) throw ComputerFault("cannot write {}: is the disk full?", name_);
    fstReaderClose(reader);
    file_.commit();
  }

 private:
  struct Variable {
    fstHandle handle;
    std::uint32_t width;
  };

  void move_to(Duration time) {
    if (std::exchange(time_, time) != time) fstWriterEmitTimeChange(writer_.get(), time.count());
  }

  std::string name_;
  AtomicFile file_;
  std::unique_ptr<void, void (*)(void*)> writer_;
  std::vector<Variable> variables_;
  Duration time_{-1};
};

}  // namespace

std::unique_ptr<TraceFile> create_trace(const std::filesystem::path& path, const std::string& top,
                                        const Inspector& inspector) {
  const std::string extension = to_lower(path.extension().string());
  if (extension == ".vcd") return std::make_unique<VcdFile>(path, top, inspector);
  if (extension == ".fst") return std::make_unique<FstFile>(path, top, inspector);
  throw InputError("the name of a trace must end in .vcd or .fst, unlike {}", quote(path.string()));
}

}  // namespace gamechip::sim
