#include "sim/script_runner.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

using namespace std::chrono_literals;

/// How often an expectation looks at its device.
constexpr Duration kGlance = 5ms;
/// Anything briefer is a display caught between two readings.
constexpr Duration kLegible = 30ms;
constexpr Duration kBlinkWatch = 3s;
constexpr double kBlinkTolerance = 0.1;

std::string describe_blink(double hz) {
  return hz == 0 ? "steady" : fmt::format("blinking at {:.3g} Hz", hz);
}

std::string describe_failure(const ScriptFailure::Details& details) {
  if (details.device.empty()) return details.actual;
  return fmt::format("at {:.3f} s: expected {} to be {}, but it was {}", in_seconds(details.time),
                     details.device, details.expected, details.actual);
}

}  // namespace

ScriptFailure::ScriptFailure(Details details)
    : Failure("{}", describe_failure(details)), details_(std::move(details)) {}

bool ScriptRunner::run_until(Duration limit) {
  while (next_step_ < script_.steps().size()) {
    if (!step_began_) step_began_ = board_.now();
    const auto again = std::visit([this](const auto& step) { return work_on(step); },
                                  script_.steps()[next_step_].action);
    if (const auto complaints = board_.take_complaints(); !complaints.empty()) {
      fail("", "", complaints.front());
    }
    if (again) {
      if (board_.now() >= limit) return false;
      board_.run_until(std::min(*again, limit));
    } else {
      ++next_step_;
      step_began_.reset();
      has_typed_ = false;
      sightings_.clear();
    }
  }
  return true;
}

std::vector<std::string> ScriptRunner::held_buttons() const {
  std::set<std::string> held;
  for (const Script::Step& step : std::span(script_.steps()).first(next_step_)) {
    const auto* operation = std::get_if<Script::Operate>(&step.action);
    if (operation == nullptr) continue;
    const Device& device = *board_.locate(operation->control).mounted->device;
    if (operation->on && device.control() == Device::Control::kMomentary) {
      held.insert(operation->control);
    } else {
      held.erase(operation->control);
    }
  }
  return {held.begin(), held.end()};
}

std::optional<Duration> ScriptRunner::work_on(const Script::Operate& step) {
  board_.operate(step.control, step.on);
  return std::nullopt;
}

std::optional<Duration> ScriptRunner::work_on(const Script::Wait& step) const {
  const Duration end = *step_began_ + step.length;
  return board_.now() < end ? std::optional(end) : std::nullopt;
}

std::optional<Duration> ScriptRunner::work_on(const Script::Key& step) {
  board_.key(step.device, step.key, step.down);
  return std::nullopt;
}

std::optional<Duration> ScriptRunner::work_on(const Script::Type& step) {
  if (!std::exchange(has_typed_, true)) board_.type(step.device, step.text);
  if (!board_.locate_keyboard(step.device).is_typing()) return std::nullopt;
  return board_.now() + kGlance;
}

std::optional<Duration> ScriptRunner::work_on(const Script::Expect& step) {
  Observation observation = observe(board_, step.device, step.condition);
  if (observation.is_met) return std::nullopt;
  note(std::move(observation.reading));
  const Duration end = *step_began_ + step.within;
  if (board_.now() < end) return std::min(board_.now() + kGlance, end);

  // The last reading of a terminal holds the earlier ones.
  if (std::holds_alternative<Contains>(step.condition))
    sightings_.erase(sightings_.begin(), sightings_.end() - 1);
  constexpr std::size_t kMostReported = 3;
  std::vector<std::string> seen;
  for (const Sighting& sighting : lasting_sightings()) {
    const std::string text = fmt::format("\"{}\"", printable(sighting.reading));
    if (seen.size() < kMostReported && std::ranges::count(seen, text) == 0) seen.push_back(text);
  }
  fail(step.device, describe(step.condition),
       join_words(seen, "and") + (seen.size() > 1 ? " in turn" : ""));
}

std::optional<Duration> ScriptRunner::work_on(const Script::ExpectBlink& step) {
  note(board_.read(step.device));
  if (board_.now() < *step_began_ + kBlinkWatch) return board_.now() + kGlance;

  // The first sighting began before the watch did, so whole periods are timed from the second.
  const std::vector<Sighting> seen = lasting_sightings();
  const std::size_t periods = seen.size() < 2 ? 0 : (seen.size() - 2) / 2;
  if (periods == 0) {
    if (step.hz == 0 && seen.size() == 1) return std::nullopt;
    fail(step.device, describe_blink(step.hz), seen.size() == 1 ? "steady" : "changing");
  }
  const std::chrono::duration<double> span = seen[1 + 2 * periods].since - seen[1].since;
  const double hz = static_cast<double>(periods) / span.count();
  if (std::abs(hz - step.hz) <= kBlinkTolerance * step.hz) return std::nullopt;
  fail(step.device, describe_blink(step.hz), describe_blink(hz));
}

std::optional<Duration> ScriptRunner::work_on(const Script::SetBounce& step) {
  board_.bounce().length = step.length;
  return std::nullopt;
}

std::optional<Duration> ScriptRunner::work_on(const Script::SetBaud& step) {
  board_.locate(step.device).mounted->device->set_baud(step.baud);
  return std::nullopt;
}

void ScriptRunner::note(std::string reading) {
  if (sightings_.empty() || sightings_.back().reading != reading) {
    sightings_.push_back({std::move(reading), board_.now()});
  }
}

/// The sightings that a person could have read; or the last, if there were none.
std::vector<ScriptRunner::Sighting> ScriptRunner::lasting_sightings() const {
  std::vector<Sighting> lasting;
  for (std::size_t i = 0; i < sightings_.size(); ++i) {
    const Duration until = i + 1 < sightings_.size() ? sightings_[i + 1].since : board_.now();
    const bool is_new = lasting.empty() || lasting.back().reading != sightings_[i].reading;
    if (is_new && until - sightings_[i].since >= kLegible) lasting.push_back(sightings_[i]);
  }
  if (lasting.empty()) lasting.push_back(sightings_.back());
  return lasting;
}

void ScriptRunner::fail(std::string device, std::string expected, std::string actual) const {
  throw ScriptFailure({script_.steps()[next_step_].line, *step_began_, std::move(device),
                       std::move(expected), std::move(actual)});
}

void perform(Board& board, Script script) {
  ScriptRunner(board, std::move(script)).run_until(kNever);
}

}  // namespace gamechip::sim
