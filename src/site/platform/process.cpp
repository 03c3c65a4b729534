// On the site a circuit's "process" is a call. Its code is ours, and every index in it is checked,
// so it can only compute. The page ends the whole worker if that takes too long.

#include <functional>
#include <optional>
#include <span>

#include "hdl/native/child/fpga_server.hpp"
#include "hdl/native/child/player_server.hpp"
#include "hdl/native/confined_process.hpp"
#include "site/host.hpp"
#include "site/platform/linked_design.hpp"
#include "support/computer_fault.hpp"

namespace gamechip {

site::LinkedModule::LinkedModule(std::string_view executable)
    : head_(Json::parse(executable.substr(0, executable.find('\n')))),
      places_(Json::parse(ask_host("link", {}, executable.substr(executable.find('\n') + 1)))) {
  if (places_.is_string())
    throw ComputerFault("the browser cannot run this design: {}", places_.get<std::string>());
}

site::LinkedModule::~LinkedModule() { ask_host("unlink", to_line(places_)); }

namespace hdl {
namespace {

template <template <class> class Server, class Design>
std::function<void()> serving(const site::LinkedModule& module, std::span<child::Word> memory) {
  struct Running {
    Design design;
    child::Word* shared;
    std::vector<child::Word> spare = std::vector<child::Word>(Server<Design>::spare_words(design));
    Server<Design> server{design, shared, spare.data()};
  };
  return [running = std::shared_ptr<Running>(new Running{Design{module}, memory.data()})] {
    running->server.serve();
  };
}

std::function<void()> serving_any(const site::LinkedModule& module, std::span<child::Word> memory) {
  using site::PlainFpgaDesign;
  if (!module.is_fpga()) return serving<child::PlayerServer, site::PlayerDesign>(module, memory);
  if (module.number("output_words") > site::FpgaDesign::output_room)
    throw ComputerFault("this design has too many outputs for the site");
  if (PlainFpgaDesign<1>::fits(module))
    return serving<child::FpgaServer, PlainFpgaDesign<1>>(module, memory);
  if (PlainFpgaDesign<2>::fits(module))
    return serving<child::FpgaServer, PlainFpgaDesign<2>>(module, memory);
  return serving<child::FpgaServer, site::FpgaDesign>(module, memory);
}

}  // namespace

struct ConfinedProcess::Child {
  std::vector<child::Word> memory;
  std::optional<site::LinkedModule> module;
  std::function<void()> serve;
};

ConfinedProcess::ConfinedProcess(std::size_t bytes, Terms terms)
    : terms_(std::move(terms)), child_(std::make_unique<Child>()) {
  child_->memory.resize(bytes / sizeof(child::Word) + 1);
}

ConfinedProcess::~ConfinedProcess() = default;

void* ConfinedProcess::memory() const { return child_->memory.data(); }
bool ConfinedProcess::is_running() const { return child_->module.has_value(); }

void ConfinedProcess::start(std::string_view executable) {
  child_->serve = serving_any(child_->module.emplace(executable), child_->memory);
}

void ConfinedProcess::request() { child_->serve(); }

}  // namespace hdl
}  // namespace gamechip
