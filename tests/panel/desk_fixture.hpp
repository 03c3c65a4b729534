// A desk that a test plays at, with someone watching.
#pragma once

#include <gtest/gtest.h>

#include "machines/registry/registry.hpp"
#include "panel/desk.hpp"

namespace gamechip::panel {

/// Gives a desk the gestures of a person. Each lasts until the board has answered it.
class Person {
 public:
  Session& session() const { return desk.require_session(); }
  std::string read(std::string_view device) const { return session().board().read(device); }
  std::size_t moves() const { return session().snapshot().moves(); }

  void open(std::string_view machine, const std::map<std::string, std::string>& settings = {}) {
    desk.open(find_machine(machine), settings);
  }

  void pass(Duration real_time) {
    constexpr std::chrono::milliseconds kFrame{10};
    for (; real_time > Duration::zero(); real_time -= kFrame) desk.advance(kFrame);
  }

  void finish_input() {
    while (session().busy()) pass(std::chrono::milliseconds(10));
  }

  void act(std::string_view action) {
    session().act(action);
    finish_input();
  }

  /// The press and its release come in the same instant, and no time passes.
  void tap(std::string_view button) const {
    session().operate(button, true);
    session().operate(button, false);
  }

  void press(std::string_view button) {
    tap(button);
    pass(std::chrono::milliseconds(400));
  }

  std::string load(std::string_view text, std::size_t number = 1) {
    LineReader file = LineReader::from_text(text, "saved");
    return desk.load(read_game(file, number));
  }

  Desk desk{1};
  Viewers::Handle viewer = desk.viewers().add("test");
};

class AnyDesk : public testing::Test, public Person {};

}  // namespace gamechip::panel
