#include "machines/ppm/socket.hpp"

#include <array>
#include <bit>

#include "games/player.hpp"

namespace gamechip::ppm {
namespace {

struct Port {
  std::string_view name;
  sim::Signal SocketWires::* wire;
  /// The chip's port for each seat, unless the name only gains "seat1_" or "seat2_".
  std::array<std::string_view, 2> chip_ports{};
};

constexpr std::array kPorts{
    Port{"tick", &SocketWires::tick, {"p2clk", "p2clk"}},
    Port{"clear", &SocketWires::clear, {"clear", "clear"}},
    Port{"my_turn", &SocketWires::my_turn},
    Port{"rd", &SocketWires::rd, {"rd", "rd"}},
    Port{"r1d", &SocketWires::r1d, {"r1d", "r1d"}},
    Port{"r2d", &SocketWires::r2d, {"r2d", "r2d"}},
    Port{"disp", &SocketWires::disp, {"disp", "disp"}},
    Port{"my_points", &SocketWires::my_points, {"p1pt", "p2pt"}},
    Port{"their_points", &SocketWires::their_points, {"p2pt", "p1pt"}},
    Port{"brwd", &SocketWires::brwd},
    Port{"nsd", &SocketWires::nsd},
    Port{"rwd", &SocketWires::rwd},
    Port{"scored", &SocketWires::scored},
    Port{"mine", &SocketWires::mine},
    Port{"psel", &SocketWires::psel},
    Port{"coderwd", &SocketWires::coderwd},
    Port{"sel", &SocketWires::sel},
    Port{"add", &SocketWires::add},
    Port{"played", &SocketWires::played},
    Port{"skip", &SocketWires::skip},
    Port{"code", &SocketWires::code},
};

/// Empty if the chip has no use for it: it shows only the second seat's discovered code.
std::string chip_port(const Port& port, Seat seat) {
  if (port.wire == &SocketWires::code && seat == Seat::kFirst) return "";
  const std::string_view shared = port.chip_ports[index_of(seat)];
  return shared.empty() ? fmt::format("seat{}_{}", index_of(seat) + 1, port.name)
                        : std::string(shared);
}

SocketLayout<SocketWires> layout_of(Seat seat) {
  SocketLayout<SocketWires> layout;
  for (const Port& port : kPorts) {
    layout.ports.push_back({std::string(port.name), port.wire, chip_port(port, seat)});
  }
  return layout;
}

}  // namespace

sim::Socket socket_of(Seat seat) { return layout_of(seat).pins(); }

SocketWires SocketWires::of_player(const sim::Circuit& player) {
  return layout_of(Seat::kFirst).at_player(player);
}

SocketWires SocketWires::of_chip(const sim::Circuit& chip, Seat seat) {
  return layout_of(seat).at_chip(chip);
}

Situation SocketWires::read_situation(Seat seat, Seat mover) const {
  const auto digit = [](sim::Signal wire) { return static_cast<std::uint8_t>(wire.read()); };
  Situation situation{.displays = {static_cast<std::uint16_t>(disp.read())},
                      .digits = {digit(rd), digit(r1d), digit(r2d)},
                      .mover = mover};
  situation.points[index_of(seat)] = my_points.value();
  situation.points[index_of(other(seat))] = their_points.value();
  return situation;
}

void SocketWires::write_situation(const Situation& situation, Seat seat) const {
  disp.write(situation.displays.bits);
  rd.write(situation.digits[0]);
  r1d.write(situation.digits[1]);
  r2d.write(situation.digits[2]);
  my_points.write(situation.points[index_of(seat)]);
  their_points.write(situation.points[index_of(other(seat))]);
}

ScoredPlay SocketWires::read_scored_play(Seat seat) const {
  return {.before = read_situation(seat, mine.high() ? seat : other(seat)),
          .position = std::countr_zero(psel.read()),
          .effect = {brwd.value(), nsd.value()},
          .code_reward = coderwd.value()};
}

std::optional<Move> SocketWires::selected_play() const {
  if (!std::has_single_bit(sel.read())) return std::nullopt;
  const int position = std::countr_zero(sel.read());
  return add.high() ? Move::add(position) : Move::direct(position);
}

std::optional<Move> SocketWires::read_decision() const {
  if (played.high() && skip.high()) throw Forfeit("it raised `played` and `skip` together");
  if (skip.high()) return Move::skip();
  if (!played.high()) return std::nullopt;
  if (const auto play = selected_play()) return play;
  throw Forfeit("it raised `played` with `sel` = {:04b}, which is not one-hot", sel.read());
}

void SocketWires::write_decision(std::optional<Move> move) const {
  const bool plays = move && !move->is_skip();
  sel.write(plays ? 1U << move->position : 0);
  add.set(plays && move->is_add());
  played.set(plays);
  skip.set(move && !plays);
}

}  // namespace gamechip::ppm
