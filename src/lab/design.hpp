// A user's player circuit: found among its files, elaborated by Yosys, and checked.
//
// Every function here may run on any thread. Each throws DesignError for a fault of the design,
// ComputerFault or MissingTool for a fault of the computer, and Failure if it is stopped. No
// problem holds a path of ours, so the same sources give the same words.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hdl/size.hpp"
#include "hdl/sources.hpp"
#include "hdl/tools/job_runner.hpp"
#include "machines/machine.hpp"
#include "machines/player_socket.hpp"

namespace gamechip::hdl {
struct Netlist;
struct Program;
}  // namespace gamechip::hdl

namespace gamechip::lab {

struct ImportOptions {
  const Machine* machine = nullptr;  ///< Without one, that whose socket fits best.
  std::string top;                   ///< Without one, the module that fits best.
  /// Of several modules that fit equally well, take the earliest file's, with a warning, rather
  /// than refuse.
  bool take_first = false;
  hdl::JobRunner runner;
};

struct Register {
  std::string net;   ///< As in sim::Circuit::nets(); for a memory, each word is one: "ram[3]".
  hdl::Place place;  ///< Where it is assigned.
};

/// It is cheap to copy.
struct Design {
  const Machine* machine = nullptr;  ///< Never null, nor is its socket().
  std::string top;
  hdl::Place place;                ///< Of the top module.
  std::vector<std::string> ports;  ///< Those of the socket that it has, each of the right width.
  std::vector<std::string> files;  ///< The sources that it is made of, by name.
  /// The named registers on which the outputs depend. A value that is written to one's net stays,
  /// and the logic follows at settle().
  std::vector<Register> registers;
  hdl::Problems warnings;
  /// The same for two designs that differ only in names, comments, layout, order and unused
  /// logic. 64 hex digits.
  std::string fingerprint;

  std::shared_ptr<const hdl::Netlist> netlist;
  hdl::JobRunner runner;
};

/// Takes a few tenths of a second, or a few milliseconds from the cache.
Design import_design(const hdl::Sources& sources, const ImportOptions& options = {});

/// A CircuitMaker that needs no file. It is cheap to copy.
class CompiledDesign {
 public:
  explicit CompiledDesign(const Design& design);

  /// Starts a circuit in a confined process of its own, in about a millisecond. Its nets are the
  /// design's ports and named signals.
  std::unique_ptr<sim::Circuit> operator()() const;

  /// Starts one confined process, and returns what makes up to lanes() circuits in it. One thread
  /// at a time may use them, and only their ports are sure to be among their nets.
  CircuitMaker start_process() const;
  std::size_t lanes() const;

 private:
  std::shared_ptr<const hdl::Program> program_;
  bool must_confine_;
};

inline CompiledDesign compile(const Design& design) { return CompiledDesign(design); }

/// Synthesizes the design for an iCE40, which takes a second or more unless it is in the cache.
/// A design that passes a limit here can still play: it gets no size, and a warning of the kind
/// "limit".
std::optional<hdl::Size> measure(const Design& design, hdl::Problems& warnings);

/// One flat Verilog-2005 module of that name, as Yosys writes it, before any mapping to a device.
/// It may have outputs besides Design::ports.
std::string to_verilog(const Design& design, const std::string& module);

}  // namespace gamechip::lab
