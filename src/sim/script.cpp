#include "sim/script.hpp"

#include <utility>

namespace gamechip::sim {

Script& Script::set(const std::string& control, bool on) {
  return add(Operate{control, on}).rest();
}

Script& Script::press(const std::string& button, Duration length) {
  return add(Operate{button, true}).wait(length).set(button, false);
}

Script& Script::expect(std::string device, std::string value, Duration within) {
  return add(Expect{std::move(device), ReadsAs{std::move(value)}, within});
}

Script& Script::add(Action action) {
  steps_.push_back({std::move(action), line_});
  return *this;
}

}  // namespace gamechip::sim
