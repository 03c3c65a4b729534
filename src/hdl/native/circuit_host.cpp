#include "hdl/native/circuit_host.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gamechip::hdl {
namespace {

constexpr std::size_t kMailboxWords = sizeof(child::Mailbox) / sizeof(child::Word);
constexpr std::size_t kRequestWords = sizeof(child::Request) / sizeof(child::Word);

std::size_t queue_words(const Layout& layout) {
  return child::kQueueLength * (1 + layout.input_words);
}

/// How many states fit in `words`, but at least 1 and at most `most`.
std::size_t states_in(std::size_t words, const Layout& layout, std::size_t most) {
  return std::clamp<std::size_t>(words / layout.state_words, 1, most);
}

}  // namespace

std::size_t CircuitHost::useful_lanes(const Program& program) {
  return states_in(1 << 19, program.layout, 256);
}

CircuitHost::CircuitHost(std::shared_ptr<const Program> program, ConfinedProcess::Terms terms,
                         std::size_t lanes)
    : program_(std::move(program)),
      most_lanes_(lanes),
      most_foreseen_(is_shared() ? 1 : states_in(1 << 16, layout(), 512)),
      lanes_offset_(kMailboxWords + layout().kept_words),
      lane_words_(kRequestWords + queue_words(layout()) +
                  (1 + most_foreseen_) * layout().state_words),
      process_((lanes_offset_ + lanes * lane_words_) * sizeof(child::Word), std::move(terms)) {
  process_.start(program_->executable);
  const auto* initial = static_cast<const child::Word*>(process_.memory()) + kMailboxWords;
  at_power_on_.assign(initial, initial + layout().kept_words);
}

CircuitHost::Lane CircuitHost::lane_at(std::size_t number) const {
  auto* start = static_cast<child::Word*>(process_.memory()) + lanes_offset_ + number * lane_words_;
  return {number, reinterpret_cast<child::Request*>(start), start + kRequestWords,
          start + kRequestWords + queue_words(layout())};
}

CircuitHost::Lane CircuitHost::add_lane() {
  assert(crashes_.size() < most_lanes_);
  const Lane lane = lane_at(crashes_.size());
  crashes_.emplace_back();
  reset(lane);
  return lane;
}

void CircuitHost::reset(const Lane& lane) {
  if (!process_.is_running()) process_.start(program_->executable);
  crashes_[lane.number] = nullptr;
  lane.request->is_posted = false;
  const std::size_t inputs = layout().input_words;
  std::ranges::copy(std::span(at_power_on_).subspan(inputs), lane.states + inputs);
}

void CircuitHost::await(const Lane& lane) {
  if (lane.request->is_posted && !crashes_[lane.number]) {
    if (!process_.is_running()) process_.start(program_->executable);
    mailbox() = {lanes_offset_, lane_words_, crashes_.size(), lane.number};
    try {
      process_.request();
    } catch (const Failure&) {
      const std::size_t at_fault = first_posted_from(lane.number);
      crashes_[at_fault] = std::current_exception();
      lane_at(at_fault).request->is_posted = false;
    }
  }
  if (!crashes_[lane.number]) return;
  lane.request->is_posted = false;
  std::rethrow_exception(crashes_[lane.number]);
}

/// In the order in which the process serves the lanes; `number` itself if none is posted.
std::size_t CircuitHost::first_posted_from(std::size_t number) const {
  for (std::size_t i = 0; i < crashes_.size(); ++i) {
    const Lane lane = lane_at((number + i) % crashes_.size());
    if (lane.request->is_posted) return lane.number;
  }
  return number;
}

}  // namespace gamechip::hdl
