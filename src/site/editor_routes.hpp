// What the site's editor asks for: a build of the files in the current folder, a check, or a match.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "lab/design.hpp"
#include "panel/protocol/request.hpp"
#include "panel/workspace.hpp"
#include "site/match.hpp"

namespace gamechip::site {

/// One of these serves one design, as one run of `gamechip play` does.
class EditorRoutes {
 public:
  explicit EditorRoutes(panel::Workspace& workspace) : workspace_(workspace) {}

  /// Throws Error and JobPending. Nothing changes until the last job has been run.
  panel::Response respond(const panel::Request& request);

 private:
  /// It hands on the builds that the editor makes.
  template <class Product>
  class Mailbox final : public panel::Builder<Product> {
   public:
    using panel::Builder<Product>::post;
  };

  Json open(const Json& command);
  Json build(const Json& command);
  panel::BuildStatus build_circuit(const Json& command, const hdl::Sources& sources);
  panel::BuildStatus build_project(const Json& command);
  static Json check(const Json& command);
  Json play_match(const Json& command);

  panel::Workspace& workspace_;
  Mailbox<panel::PlayerCircuits::Product>* circuit_ = nullptr;
  Mailbox<panel::ProjectSession::Product>* project_ = nullptr;
  const Machine* machine_ = nullptr;
  std::optional<lab::CompiledDesign> player_;
  std::string player_name_;
  std::unique_ptr<Match> match_;
};

}  // namespace gamechip::site
