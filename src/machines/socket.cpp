#include "machines/socket.hpp"

namespace gamechip {

sim::Signal port_of(const sim::Circuit& player, std::string_view name) {
  const auto net = player.nets().find(name);
  const bool is_port =
      net != player.nets().end() && net->second.direction != sim::Net::Direction::kInternal;
  return is_port ? player.find(name) : sim::Signal();
}

}  // namespace gamechip
