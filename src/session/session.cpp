#include "session/session.hpp"

#include <algorithm>

namespace gamechip::session {
namespace {

using WallClock = std::chrono::steady_clock;

/// After a stall, such as a laptop's sleep, time goes on from where it was instead of racing.
constexpr Duration kLongestCatchUp = std::chrono::milliseconds(100);

}  // namespace

Session::Session(sim::Board& board, sim::Inspector inspector, Options options)
    : board_(board),
      inspector_(std::move(inspector)),
      attachment_(options.attachment),
      waves_(board, inspector_, options.recording),
      input_(board, options.pacing),
      slices_(board.clock_hz(),
              attachment_ != nullptr ? SliceSizer::kLongestAttached : SliceSizer::kLongestAlone),
      target_(board.now()) {
  if (!inspector_.tick) inspector_.tick_name = format_duration(kUsualTick);
}

void Session::advance(Duration real_time, Duration budget) {
  if (paused_) return;
  waves_.set_stepping(false);
  waves_.advance(real_time);
  input_.advance(real_time);

  const Duration start = board_.now();
  const WallClock::time_point began = WallClock::now();
  target_ = std::min({target_ + real_time, start + kLongestCatchUp, pause_at_});
  for (auto wall = began; board_.now() < target_ && !paused_ && wall - began < budget;) {
    const Duration from = board_.now();
    const Duration length = budget == sim::kNever ? slices_.longest() : slices_.length();
    run_slice(std::min({target_, from + length, script_ ? sim::kNever : input_.next_due()}));
    const WallClock::time_point before = std::exchange(wall, WallClock::now());
    slices_.add(board_.now() - from, wall - before);
    if (!paused_) feed_input_or_notify();
  }
  meter_.add(board_.now() - start, real_time);
  if (attachment_ == nullptr && budget != sim::kNever)
    pictures_.add(board_.now() - start, WallClock::now() - began);
  board_.set_picture_interval(pictures_.interval());
  if (board_.now() >= pause_at_) set_paused(true);
  if (attachment_ != nullptr) attachment_->after_run();
}

std::optional<double> Session::speed() const {
  return paused_ ? std::nullopt : std::optional(meter_.speed());
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  pause_at_ = sim::kNever;
  target_ = board_.now();
  if (attachment_ != nullptr) attachment_->after_pause_or_resume();
}

void Session::step_clock() { step_clocks_until(nullptr); }

void Session::step_tick() {
  if (inspector_.tick) return step_clocks_until(&inspector_.tick);
  const Duration from = pause_at_ == sim::kNever ? board_.now() : pause_at_;
  set_paused(false);
  pause_at_ = from + kUsualTick;
}

/// Runs one clock, and then more until `stop` is high or a second has passed.
void Session::step_clocks_until(const sim::Signal* stop) {
  set_paused(true);
  waves_.set_stepping(true);
  std::int64_t clocks = 0;
  do {
    run_slice(board_.next_clock());
    input_.skip_wait();
    feed_input_or_notify();
  } while (stop != nullptr && !stop->high() && ++clocks < board_.clock_hz());
  if (attachment_ != nullptr) attachment_->after_run();
}

void Session::run_slice(Duration end) {
  using ScriptRun = Attachment::ScriptRun;
  ScriptRun run = script_ ? ScriptRun::kRan : ScriptRun::kNone;
  try {
    if (script_ && script_->run_until(end)) script_.reset();
    board_.run_until(end);
  } catch (const sim::ScriptFailure& failure) {
    notice_ = fmt::format("The presses did not have their effect: {}", failure.what());
    for (const std::string& button : script_->held_buttons()) board_.operate(button, false);
    script_.reset();
    run = ScriptRun::kFailed;
  } catch (const Error& error) {
    notice_ = fmt::format("The simulation has paused: {}", error.what());
    set_paused(true);
  }
  for (std::string& complaint : board_.take_complaints()) notice_ = std::move(complaint);
  if (attachment_ != nullptr) attachment_->after_slice(run);
}

void Session::operate(std::string_view control, bool on) {
  input_.add_operation(control, on);
  feed_input();
}

void Session::key(std::string_view part, std::string_view name, bool down) {
  input_.add_key(part, name, down);
  feed_input();
}

bool Session::will_be_on(const std::string& control) const {
  return input_.destination(control).value_or(board_.read(control) == "on");
}

sim::Look Session::look(const sim::Board::Mounted& mounted) const {
  sim::Look look = mounted.device->look(board_.now());
  if (mounted.device->control() != sim::Device::Control::kLatching) return look;
  for (std::size_t i = 0; i < mounted.part.elements.size(); ++i) {
    if (const auto on = input_.destination(mounted.part.elements[i].name)) {
      look.levels[i] = *on ? 255 : 0;
    }
  }
  return look;
}

void Session::set_bounce(Duration length) const {
  board_.bounce().length = sim::Bounce::checked(length);
}

/// Passes on the input that is due, unless a script is running.
void Session::feed_input() {
  while (!script_ && input_.next_due() <= board_.now()) {
    if (attachment_ != nullptr) attachment_->before_input();
    const std::optional<InputQueue::Action> action = input_.apply_due();
    if (action && attachment_ != nullptr) attachment_->start_action(*action);
  }
}

/// The request that queued the input has been answered, so an error can only become the notice.
void Session::feed_input_or_notify() {
  try {
    feed_input();
  } catch (const Error& error) {
    notice_ = fmt::format("A press was refused: {}.", error.what());
  }
}

}  // namespace gamechip::session
