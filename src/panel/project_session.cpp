#include "panel/project_session.hpp"

#include <utility>

#include "session/switches.hpp"

namespace gamechip::panel {
namespace {

/// The switches were set before the power came on, so they do not bounce.
void copy_controls(const sim::Board& from, sim::Board& to) {
  const std::map<std::string, bool> earlier = session::switch_positions(from);
  to.bounce().length = {};
  for (const auto& [name, on] : session::switch_positions(to)) {
    const auto was = earlier.find(name);
    if (was != earlier.end() && was->second != on) to.operate(name, was->second);
  }
  to.bounce().length = from.bounce().length;
}

}  // namespace

ProjectSession::ProjectSession(std::unique_ptr<Builder<Product>> builder,
                               std::optional<std::uint64_t> seed)
    : seed_(seed), builder_(std::move(builder)) {
  accept(builder_->take_result().value());
}

bool ProjectSession::reload() {
  std::optional<Builder<Product>::Result> result = builder_->take_result();
  if (!result) return false;
  const int version = design_.version;
  try {
    accept(std::move(*result));
  } catch (const Error& error) {
    design_.status = BuildStatus::of(error);
  }
  return design_.version != version;
}

void ProjectSession::accept(Builder<Product>::Result result) {
  design_.status = std::move(result.status);
  if (!result.product) return;
  power_on(std::move(result.product));
  design_.name = project_->title;
  ++design_.version;
}

void ProjectSession::power_on(Product project) {
  std::unique_ptr<sim::Board> board = project->power_on();
  if (seed_) board->bounce().random = Random(*seed_);
  if (board_) copy_controls(*board_, *board);
  auto next = std::make_unique<session::Session>(*board, project->inspector(*board),
                                                 session::Session::Options{});
  if (session_) next->set_paused(session_->paused());
  session_ = std::move(next);
  board_ = std::move(board);
  project_ = std::move(project);
}

}  // namespace gamechip::panel
