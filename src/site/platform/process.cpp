// On the site a circuit's "process" is a call. Its code is ours, and every index in it is checked,
// so it can only compute. The page ends the whole worker if that takes too long.

#include <functional>
#include <optional>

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
std::function<void()> serving(const site::LinkedModule& module, child::Word* memory) {
  struct Running {
    Design design;
    child::Word* shared;
    std::vector<child::Word> spare = std::vector<child::Word>(Server<Design>::spare_words(design));
    Server<Design> server{design, shared, spare.data()};
  };
  return [running = std::shared_ptr<Running>(new Running{{module}, memory})] {
    running->server.serve();
  };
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
  const site::LinkedModule& module = child_->module.emplace(executable);
  child::Word* memory = child_->memory.data();
  if (module.is_fpga() && module.number("output_words") > site::FpgaDesign::output_room)
    throw ComputerFault("this design has too many outputs for the site");
  child_->serve = module.is_fpga()
                      ? serving<child::FpgaServer, site::FpgaDesign>(module, memory)
                      : serving<child::PlayerServer, site::PlayerDesign>(module, memory);
}

void ConfinedProcess::request() { child_->serve(); }

}  // namespace hdl
}  // namespace gamechip
