#include "fpga/boards/pinout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "boards/words.hpp"
#include "fpga/boards/trainer.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

using boards::Places;

bool suits(const Pin& pin, const Signal& signal) {
  return pin.kind == Kind::kHeader || (is_contact(pin.kind) && is_contact(signal.kind)) ||
         ((is_output(pin.kind) || pin.kind == Kind::kBidirectional) && is_output(signal.kind));
}

/// How far to go to make a chip fit.
struct Thrift {
  bool keep_optional_off_headers = false;
  bool split_signals = false;  ///< Over the board's own parts and its headers.
};

/// One attempt to find every signal its pins.
class Allotment {
 public:
  Allotment(const Board& board, const Layout& layout, const Places& places, Thrift thrift)
      : board_(board), layout_(layout) {
    std::vector<const Signal*> needed;
    std::vector<const Signal*> dispensable;
    for (const Signal& signal : layout.signals) {
      if (const auto place = places.find(signal.name); place != places.end()) {
        put(signal, place->second);
      } else if (signal.stays_off_headers ||
                 (signal.optional && thrift.keep_optional_off_headers)) {
        dispensable.push_back(&signal);
      } else {
        needed.push_back(&signal);
      }
    }

    for (const Signal* signal : needed) take_parts(*signal, signal->kind, thrift.split_signals);
    for (const Signal* signal : needed) {
      // A spare switch serves as a button, if it is moved up and down again.
      if (signal->kind == Kind::kButton) take_parts(*signal, Kind::kSwitch, thrift.split_signals);
      take(*signal, free_pins(Kind::kHeader));
      Pins& pins = pins_[signal->name];
      lacking_ += signal->width() - pins.size();
      if (signal->from_right && !pins.empty() && pins.front()->kind == Kind::kButton)
        std::ranges::reverse(pins);
    }
    for (const Signal* signal : dispensable) take_parts(*signal, signal->kind, false);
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

  void take_parts(const Signal& signal, Kind kind, bool split) {
    // An output of the board is a display or the like, which no signal gets by chance.
    if (kind != Kind::kLed && !is_contact(kind)) return;
    Pins parts = free_pins(kind);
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
    if (as_trainer && !signal.at.empty()) places.emplace(signal.name, signal.at);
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
  const std::optional<Layout> trainer = trainer_layout_on(board, chip);
  const Layout& layout = trainer ? *trainer : chip.plain;
  const Places places = places_on(board, chip, layout, trainer.has_value());

  for (const bool keep_optional_off_headers : {false, true}) {
    // A signal is kept together on a board that is wired by hand anyway.
    for (const bool split_signals : {trainer.has_value(), true}) {
      const Allotment allotment(board, layout, places, {keep_optional_off_headers, split_signals});
      if (allotment.lacking() == 0) return allotment.pinout();
    }
  }
  const Allotment best(board, layout, places, {true, true});
  throw InputError("{} needs at least {} pins, but the {} has only {} that it can use", chip.name,
                   best.taken() + best.lacking(), board.title, best.taken());
}

}  // namespace gamechip::fpga
