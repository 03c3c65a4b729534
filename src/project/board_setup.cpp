#include "project/board_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/elaboration.hpp"
#include "project/keys.hpp"
#include "project/layout.hpp"
#include "project/proposal.hpp"
#include "project/user_wiring.hpp"
#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

bool has_format(const Selection& design, boards::PinFormat format) {
  return !design.pin_files.empty() && design.pin_files.front().pins.format == format;
}

/// The oscillator of most boards whose tools take this kind of pin file.
std::int64_t usual_hz(const Selection& design) {
  if (design.board) return design.board->oscillators.front().hz;
  return has_format(design, boards::PinFormat::kXdc)   ? 100'000'000
         : has_format(design, boards::PinFormat::kPcf) ? 12'000'000
         : has_format(design, boards::PinFormat::kCst) ? 27'000'000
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

/// Where a monitor, a keyboard or a terminal is left out, the board still has its socket. An LCD
/// that is left out is still drawn.
void add_empty_sockets(sim::Wiring& wiring, const boards::Board& board) {
  for (const sim::Part& part : board.wiring.parts) {
    const bool is_mounted = std::ranges::any_of(wiring.parts, [&](const sim::Part& other) {
      return other.name == part.name && other.place.width > 0;
    });
    if (!is_mounted && part.elements.empty() && !part.caption.empty())
      wiring.fixtures.push_back({"port", part.caption, part.place});
    if (!is_mounted && part.kind == "lcd") wiring.fixtures.push_back({"lcd", "LCD", part.place});
  }
}

void add_proposal(BoardSetup& setup, const Selection& design, const Pinout& pinout,
                  TrialRun* trial) {
  std::vector<Port> ports = loose_ports(design, pinout, setup.hookup);
  std::erase_if(ports, [](const Port& port) { return !hdl::is_plain_name(port.name); });
  const Proposal proposal = propose_wiring(
      ports, {.usual_hz = usual_hz(design),
              .needs_clock = setup.hookup.clocks.empty(),
              .shows_all_outputs = !design.board,
              .are_buttons_low = !design.board && has_format(design, boards::PinFormat::kQsf),
              .trial = trial});
  if (proposal.text.empty()) return;
  add_user_wiring(setup.hookup, parse_config(proposal.text, "the proposed wiring"), pinout);
  setup.proposal = proposal.text;
  setup.choices.push_back(fmt::format("This wiring is a guess from the ports' names: {}.",
                                      fmt::join(proposal.summary, "; ")));
  setup.choices.emplace_back(
      "`gamechip check PROJECT --save-wiring` writes it to gamechip.toml, where you can correct "
      "it.");
}

}  // namespace

BoardSetup set_up_board(const Selection& design, const Pinout& pinout, TrialRun* trial) {
  BoardSetup setup;
  Hookup& hookup = setup.hookup;
  add_user_wiring(hookup, design.config, pinout);
  if (design.board) add_board(hookup, *design.board, pinout);
  if (!design.config.has_wiring()) add_proposal(setup, design, pinout, trial);
  if (hookup.clocks.empty()) hookup.clocks.push_back({nullptr, usual_hz(design)});
  // The board's own parts go first, so that they keep their names and their keys.
  std::stable_partition(hookup.devices.begin(), hookup.devices.end(),
                        [](const Hookup::Device& device) { return device.part.place.width > 0; });
  assign_keys(hookup);

  std::vector<std::string> unwired;
  for (const Port& port : loose_ports(design, pinout, hookup))
    unwired.push_back(backquoted(port.name));
  if (!unwired.empty()) {
    setup.choices.push_back(fmt::format("Nothing is wired to {}; gamechip.toml can add a device.",
                                        some_of(unwired, "or")));
  }

  sim::Wiring& wiring = setup.wiring;
  wiring =
      design.board ? design.board->wiring : sim::Wiring{.title = design.title, .colour = "#1d5b3c"};
  if (design.board) wiring.title = design.board->title;
  wiring.parts = parts_of(hookup);
  if (design.board) add_empty_sockets(wiring, *design.board);
  place_loose_parts(wiring);
  bind_keys(wiring, design.config);
  return setup;
}

}  // namespace gamechip::project
