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

void Script::delay_first_input(Duration earliest) {
  for (auto step = steps_.begin(); step != steps_.end() && earliest > Duration::zero(); ++step) {
    const Action& action = step->action;
    if (const auto* pause = std::get_if<Wait>(&action)) earliest -= pause->length;
    if (holds_alternative<Operate>(action) || holds_alternative<Key>(action) ||
        holds_alternative<Type>(action)) {
      steps_.insert(step, {Wait{earliest}, step->line});
      return;
    }
  }
}

}  // namespace gamechip::sim
