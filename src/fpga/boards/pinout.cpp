#include "fpga/boards/pinout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "boards/words.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

using boards::Places;

bool has_pins(const Board& board, const std::vector<std::string>& labels) {
  return std::ranges::all_of(
      labels, [&](const std::string& label) { return board.find(label) != nullptr; });
}

bool suits(const Pin& pin, const Signal& signal) {
  return pin.kind == Kind::kHeader || (is_contact(pin.kind) && is_contact(signal.kind)) ||
         (is_output(pin.kind) && is_output(signal.kind));
}

/// How far to go to make a chip fit.
struct Thrift {
  bool leave_out_optional = false;
  bool split_signals = false;  ///< Over the board's own parts and its headers.
};

/// One attempt to find every signal its pins.
class Allotment {
 public:
  Allotment(const Board& board, const Layout& layout, const Places& places, Thrift thrift)
      : board_(board), layout_(layout) {
    for (const Signal& signal : layout.signals) {
      if (const auto place = places.find(signal.name); place != places.end())
        put(signal, place->second);
    }
    for (const Signal& signal : layout.signals) {
      if (places.contains(signal.name) || (signal.optional && thrift.leave_out_optional)) continue;
      // An output of the board is a display or the like, which no signal gets by chance.
      if (signal.kind != Kind::kOutput) take_parts(signal, thrift.split_signals);
      take(signal, free_pins(Kind::kHeader));
      lacking_ += signal.width() - pins_[signal.name].size();
    }
  }

  std::size_t taken() const { return taken_.size(); }
  std::size_t lacking() const { return lacking_; }

  Pinout pinout() const {
    Pinout pinout{.layout = layout_};
    for (const Signal& signal : layout_.signals) {
      const auto pins = pins_.find(signal.name);
      if (pins == pins_.end()) {
        pinout.left_out.push_back(signal.name);
        continue;
      }
      for (std::size_t nth = 0; nth < signal.width(); ++nth)
        pinout.connections.push_back({signal, nth, *pins->second[nth]});
    }
    return pinout;
  }

 private:
  using Pins = std::vector<const Pin*>;

  void put(const Signal& signal, const std::vector<std::string>& labels) {
    if (labels.empty() && signal.optional) return;
    if (labels.size() != signal.width()) {
      throw InputError("{}: {} needs {}, and is given {}", board_.name, signal.name,
                       count_of(signal.width(), "pin"), labels.size());
    }
    for (const std::string& label : labels) {
      const Pin* pin = board_.find(label);
      if (!suits(*pin, signal)) {
        throw InputError("{}: {} is of the kind {}, so it cannot be on {}, of the kind {}",
                         board_.name, signal.name, name_of(signal.kind), label, name_of(pin->kind));
      }
      if (taken_.contains(pin))
        throw InputError("{}: {} is given to {}, and to another", board_.name, label, signal.name);
      take(signal, {pin});
    }
  }

  void take_parts(const Signal& signal, bool split) {
    Pins parts = free_pins(signal.kind);
    if (!split) std::erase_if(parts, [](const Pin* pin) { return !pin->wire.empty(); });
    if (split || parts.size() >= signal.width()) take(signal, parts);
  }

  /// As many as it still needs.
  void take(const Signal& signal, const Pins& offered) {
    Pins& own = pins_[signal.name];
    for (const Pin* pin : offered) {
      if (own.size() == signal.width()) return;
      own.push_back(pin);
      taken_.insert(pin);
    }
  }

  Pins free_pins(Kind kind) const {
    Pins pins;
    for (const Pin& pin : board_.pins) {
      if (pin.kind == kind && !taken_.contains(&pin)) pins.push_back(&pin);
    }
    return pins;
  }

  const Board& board_;
  const Layout& layout_;
  std::map<std::string, Pins> pins_;  // By signal.
  std::set<const Pin*> taken_;
  std::size_t lacking_ = 0;
};

/// The places that the board's file gives, and then those of a trainer layout.
Places places_on(const Board& board, const Chip& chip, const Layout& layout, bool as_trainer) {
  const std::vector<std::string> machines = chip_names();
  for (const auto& [machine, ignored] : board.places) {
    if (std::ranges::count(machines, machine) == 0)
      throw InputError("{}: places: {}", board.name, unknown_name("machine", machine, machines));
  }
  const auto given = board.places.find(chip.name);
  Places places = given == board.places.end() ? Places{} : given->second;

  std::vector<std::string> names;
  for (const Signal& signal : layout.signals) {
    names.push_back(signal.name);
    if (!as_trainer || signal.at.empty()) continue;
    places.emplace(signal.name, has_pins(board, signal.at) ? signal.at : Places::mapped_type{});
  }
  for (const auto& place : places) {
    if (std::ranges::count(names, place.first) == 0) {
      throw InputError("{}: {}", board.name,
                       unknown_name(chip.name + " signal", place.first, names));
    }
  }
  return places;
}

}  // namespace

bool Connection::pulled_up() const {
  return is_input(signal.kind) && (pin.kind == Kind::kHeader || pin.active_low);
}

bool Connection::inverted() const {
  if (pin.kind != Kind::kHeader) return pin.active_low != signal.active_low();
  if (is_contact(signal.kind)) return !signal.active_low();  // It closes to ground.
  return signal.kind == Kind::kLed && signal.active_low();
}

Pinout assign_pins(const Chip& chip, const Board& board) {
  const bool as_trainer = std::ranges::all_of(chip.trainer.signals, [&](const Signal& signal) {
    return signal.optional || has_pins(board, signal.at);
  });
  const Layout& layout = as_trainer ? chip.trainer : chip.plain;
  const Places places = places_on(board, chip, layout, as_trainer);

  for (const bool leave_out_optional : {false, true}) {
    for (const bool split_signals : {false, true}) {
      const Allotment allotment(board, layout, places, {leave_out_optional, split_signals});
      if (allotment.lacking() == 0) return allotment.pinout();
    }
  }
  const Allotment best(board, layout, places, {true, true});
  throw InputError("{} needs at least {} pins, but the {} has only {} that it can use", chip.name,
                   best.taken() + best.lacking(), board.title, best.taken());
}

}  // namespace gamechip::fpga
