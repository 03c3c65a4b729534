// A user's project in a session. Each good save of its files replaces the running design.
#pragma once

#include <memory>

#include "panel/builder.hpp"
#include "project/project.hpp"
#include "session/session.hpp"

namespace gamechip::panel {

class ProjectSession {
 public:
  using Product = std::shared_ptr<const project::Project>;

  /// Switches on the builder's first product.
  ProjectSession(std::unique_ptr<Builder<Product>> builder, std::optional<std::uint64_t> seed);

  /// The build that is running.
  const project::Project& project() const { return *project_; }
  const UserDesign& design() const { return design_; }
  session::Session& session() const { return *session_; }

  /// Takes in what has been built meanwhile. Returns whether that has replaced the session.
  bool reload();
  /// Switches the board off and on, which replaces the session. The switches keep their places, and
  /// a paused session stays paused.
  void power_cycle() { power_on(project_); }

 private:
  void accept(Builder<Product>::Result result);
  void power_on(Product project);

  std::optional<std::uint64_t> seed_;
  std::unique_ptr<Builder<Product>> builder_;
  UserDesign design_;
  Product project_;
  std::unique_ptr<sim::Board> board_;
  std::unique_ptr<session::Session> session_;
};

}  // namespace gamechip::panel
