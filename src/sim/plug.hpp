// A second circuit, plugged into ports of the chip and sharing its clock.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/component.hpp"
#include "sim/link.hpp"

namespace gamechip::sim {

/// One port of the plugged circuit, and the chip's port that it meets.
struct SocketPin {
  std::string circuit_port;
  std::string chip_port;
};

using Socket = std::vector<SocketPin>;

/// The circuit gets every clock that can change it: it rests only once a clock has left it exactly
/// as it was, and until one of its inputs changes. A port that it lacks is left open.
class Plug final : public Component {
 public:
  Plug(const Circuit& chip, std::unique_ptr<Circuit> circuit, const Socket& socket);

  const Circuit& circuit() const { return *circuit_; }

  Duration update(Duration now) override;
  bool wants_clock() const override { return awake_; }
  void clock() override { awake_ = circuit_->clock_and_compare(); }

 private:
  std::unique_ptr<Circuit> circuit_;
  std::vector<Link> inputs_;
  std::vector<Link> outputs_;
  bool awake_ = true;
};

}  // namespace gamechip::sim
