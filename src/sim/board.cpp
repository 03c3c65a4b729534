#include "sim/board.hpp"

#include <algorithm>
#include <limits>

#include "sim/pin_sampler.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

constexpr std::int64_t kNanosecondsPerSecond = 1'000'000'000;
constexpr int kMostSettlingRounds = 32;
constexpr std::size_t kMostComplaints = 100;

}  // namespace

Duration Bounce::checked(Duration length) {
  if (length > kLongest) throw InputError("bounce can last up to {}", format_duration(kLongest));
  return length;
}

Board::Board(std::unique_ptr<Circuit> chip, std::int64_t clock_hz)
    : chip_(std::move(chip)),
      clock_hz_(clock_hz),
      steps_per_clock_(chip_->steps_per_clock()),
      steps_per_second_(clock_hz * chip_->steps_per_clock()) {
  trace({});
}

void Board::watch(Signal signal) {
  watched_.push_back(signal);
  trace(traced_);
}

void Board::trace(std::vector<Signal> signals) {
  traced_ = signals;
  signals.insert(signals.end(), watched_.begin(), watched_.end());
  chip_->trace(signals);
  watch_ = {};
  for (const auto& [name, net] : chip_->nets()) {
    if (net.direction == Net::Direction::kOutput) watch_.add(chip_->find(name));
  }
  for (const Signal& signal : signals) watch_.add(signal);
  stale_ = true;
}

SampleSource& Board::samples() {
  if (samples_ == nullptr) samples_ = &attach<PinSampler>(*chip_);
  return *samples_;
}

void Board::mount(Part part, std::unique_ptr<Device> device) {
  parts_.push_back({std::move(part), device.get()});
  components_.push_back(std::move(device));
  stale_ = true;
}

Board::Spot Board::locate(std::string_view name) const {
  for (const Mounted& mounted : parts_) {
    const std::vector<Element>& elements = mounted.part.elements;
    for (std::size_t i = 0; i < elements.size(); ++i) {
      if (equal_ignoring_case(elements[i].name, name)) return {&mounted, i};
    }
    if (equal_ignoring_case(mounted.part.name, name)) return {&mounted, std::nullopt};
  }

  std::vector<std::string> names;
  for (const Mounted& mounted : parts_) {
    names.push_back(mounted.part.name);
    for (const Element& element : mounted.part.elements) {
      if (element.name != mounted.part.name) names.push_back(element.name);
    }
  }
  throw InputError("{}", unknown_name("device", name, names));
}

Board::Spot Board::locate_control(std::string_view name) const {
  const Spot spot = locate(name);
  if (!spot.element || spot.mounted->device->control() == Device::Control::kNone) {
    throw InputError("{} is not a switch or a button", quote(name));
  }
  return spot;
}

std::string Board::read(std::string_view name) const {
  const Spot spot = locate(name);
  const Look look = spot.mounted->device->look(now());
  return spot.element ? look.readings.at(*spot.element) : look.text;
}

std::shared_ptr<const Picture> Board::picture() const {
  const auto screen =
      std::ranges::find_if(parts_, [](const Mounted& mounted) { return mounted.part.is_screen(); });
  return screen == parts_.end() ? nullptr : screen->device->look(now()).picture;
}

void Board::operate(std::string_view name, bool on) {
  const Spot spot = locate_control(name);
  spot.mounted->device->operate(*spot.element, on, now());
  react();
}

Device& Board::locate_keyboard(std::string_view name) const {
  Device& device = *locate(name).mounted->device;
  if (!device.takes_keys()) throw InputError("{} is not a keyboard or a terminal", quote(name));
  return device;
}

void Board::key(std::string_view part, std::string_view name, bool down) {
  locate_keyboard(part).key(name, down, now());
  react();
}

void Board::type(std::string_view part, std::string_view text) {
  locate_keyboard(part).type(text, now());
  react();
}

void Board::strap(std::string_view pin, std::uint64_t value) {
  chip_->signal(pin).write(value);
  chip_->settle();
  react();
}

Duration Board::time_of(std::uint64_t step) const {
  const auto steps = static_cast<std::int64_t>(step);
  return Duration(steps / steps_per_second_ * kNanosecondsPerSecond +
                  steps % steps_per_second_ * kNanosecondsPerSecond / steps_per_second_);
}

std::uint64_t Board::first_step_at(Duration time) const {
  if (time == kNever) return std::numeric_limits<std::uint64_t>::max();
  const std::int64_t seconds = time.count() / kNanosecondsPerSecond;
  const std::int64_t rest = time.count() % kNanosecondsPerSecond;
  return seconds * steps_per_second_ +
         (rest * steps_per_second_ + kNanosecondsPerSecond - 1) / kNanosecondsPerSecond;
}

void Board::run_until(Duration time) { run_to_step(first_step_at(time)); }

void Board::run_to_step(std::uint64_t end) {
  if (stale_) react();
  while (steps_ < end) {
    if (clocked_.empty()) {
      steps_ += chip_->run(std::min(end, next_update_) - steps_, watch_);
      if (steps_ < next_update_ && !watch_.changed()) continue;
    } else {
      for (Component* component : clocked_) component->clock();
      chip_->clock();
      steps_ += steps_per_clock_;
    }
    react();
  }
}

/// Lets the components and the chip answer each other until nothing changes.
void Board::react() {
  const Duration time = now();
  Duration next = kNever;
  int rounds = 0;
  do {
    if (++rounds > kMostSettlingRounds) {
      throw Failure("the signals never settle: a combinational loop runs through the chip's pins");
    }
    watch_.reset();
    next = kNever;
    for (const auto& component : components_) next = std::min(next, component->update(time));
    chip_->settle();
  } while (watch_.changed());

  next_update_ = std::max(first_step_at(next), steps_ + 1);
  clocked_.clear();
  for (const auto& component : components_) {
    if (component->wants_clock()) clocked_.push_back(component.get());
  }
  stale_ = false;
}

void Board::warn(const Part& part, std::string_view warning) {
  std::string text = fmt::format("{}: {}", part.name, warning);
  if (warnings_.size() < kMostComplaints && std::ranges::count(warnings_, text) == 0) {
    warnings_.push_back(std::move(text));
  }
}

void Board::complain(const Part& part, std::string_view complaint) {
  if (complaints_.size() == kMostComplaints) return;
  complaints_.push_back(fmt::format("{} at {}: {}", part.name, format_duration(now()), complaint));
}

}  // namespace gamechip::sim
