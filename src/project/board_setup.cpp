#include "project/board_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/elaboration.hpp"
#include "project/layout.hpp"
#include "project/proposal.hpp"
#include "project/user_wiring.hpp"
#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

/// The oscillator of most boards whose tools take this kind of pin file.
std::int64_t usual_hz(const Selection& design) {
  if (design.board) return design.board->oscillators.front().hz;
  const auto is = [&](boards::PinFormat format) {
    return !design.pin_files.empty() && design.pin_files.front().format == format;
  };
  return is(boards::PinFormat::kXdc)   ? 100'000'000
         : is(boards::PinFormat::kPcf) ? 12'000'000
         : is(boards::PinFormat::kCst) ? 27'000'000
                                       : 50'000'000;
}

/// The bits that the design uses, and that lead to a header or to a board that we do not know, but
/// to no device.
std::vector<Port> loose_ports(const Selection& design, const Pinout& pinout, const Hookup& hookup) {
  std::vector<Port> loose;
  for (const Port& port : pinout.ports()) {
    Port free{port.name};
    std::ranges::copy_if(port.bits, std::back_inserter(free.bits), [&](const PortBit& bit) {
      const bool is_on_header = bit.pin != nullptr && bit.pin->kind == boards::Kind::kHeader;
      return (is_on_header || !design.board) && !hookup.reaches(bit);
    });
    if (std::ranges::any_of(free.bits, &PortBit::is_live)) loose.push_back(std::move(free));
  }
  return loose;
}

/// Where a monitor, a keyboard or a terminal is left out, the board still has its socket.
void add_empty_sockets(sim::Wiring& wiring, const boards::Board& board) {
  for (const sim::Part& part : board.wiring.parts) {
    const bool is_mounted = std::ranges::any_of(wiring.parts, [&](const sim::Part& other) {
      return other.name == part.name && other.place.width > 0;
    });
    if (!is_mounted && part.elements.empty() && !part.caption.empty())
      wiring.fixtures.push_back({"port", part.caption, part.place});
  }
}

/// Returns the proposal as settings, for the sake of its keys.
Config add_proposal(Hookup& hookup, const Selection& design, const Pinout& pinout,
                    Project& project) {
  std::vector<Port> ports = loose_ports(design, pinout, hookup);
  std::erase_if(ports, [](const Port& port) { return !hdl::is_plain_name(port.name); });
  const Proposal proposal = propose_wiring(ports, {.usual_hz = usual_hz(design),
                                                   .needs_clock = hookup.clocks.empty(),
                                                   .shows_all_outputs = !design.board});
  if (proposal.text.empty()) return {};
  Config config = parse_config(proposal.text, "the proposed wiring");
  add_user_wiring(hookup, config, pinout);
  project.proposal = proposal.text;
  project.choices.push_back(fmt::format("This wiring is a guess from the ports' names: {}.",
                                        fmt::join(proposal.summary, "; ")));
  project.choices.emplace_back(
      "`gamechip check PROJECT --save-wiring` writes it to gamechip.toml, where you can correct "
      "it.");
  return config;
}

}  // namespace

Hookup set_up_board(const Selection& design, const Pinout& pinout, Project& project) {
  Hookup hookup;
  add_user_wiring(hookup, design.config, pinout);
  if (design.board) add_board(hookup, *design.board, pinout);
  const Config proposed =
      design.config.has_wiring() ? Config() : add_proposal(hookup, design, pinout, project);
  if (hookup.clocks.empty()) hookup.clocks.push_back({nullptr, usual_hz(design)});

  std::vector<std::string> unwired;
  for (const Port& port : loose_ports(design, pinout, hookup))
    unwired.push_back(backquoted(port.name));
  if (!unwired.empty()) {
    project.choices.push_back(fmt::format("Nothing is wired to {}; gamechip.toml can add a device.",
                                          some_of(unwired, "or")));
  }

  sim::Wiring& wiring = project.wiring;
  wiring = design.board ? design.board->wiring : sim::Wiring{.colour = "#1d5b3c"};
  wiring.title = design.board ? design.board->title : project.title;
  wiring.parts = parts_of(hookup);
  if (design.board) add_empty_sockets(wiring, *design.board);
  place_loose_parts(wiring);
  bind_keys(wiring, proposed);
  bind_keys(wiring, design.config);
  return hookup;
}

}  // namespace gamechip::project
