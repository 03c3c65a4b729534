// Follows a game that the chip plays with no host, so that it still has a guide and a record.
#pragma once

#include "machines/checkers/chip.hpp"
#include "machines/checkers/link/host.hpp"

namespace gamechip::checkers {

/// It shows the host each answer of the chip's referee, and complains if the rules give another.
/// It also holds the core's input `solo`, and lowers it for an answer that only the host can know:
/// a start other than the usual one, or a move of a game that is being loaded or of a solution.
class RefereeWatch final : public sim::Component {
 public:
  /// Attach it before whatever polls the host.
  RefereeWatch(Chip& chip, Host& host);

  Duration update(Duration now) override;

 private:
  Request request() const;
  Answer answer() const;

  Chip& chip_;
  Host& host_;
  sim::Signal solo_;
  sim::Signal request_;
  sim::Signal sequence_;
  sim::Signal answered_;
  bool was_answered_ = false;
};

}  // namespace gamechip::checkers
