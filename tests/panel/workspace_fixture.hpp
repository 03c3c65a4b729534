// A workspace that a test plays at, with someone watching.
#pragma once

#include <gtest/gtest.h>

#include "machines/registry/registry.hpp"
#include "panel/workspace.hpp"

namespace gamechip::panel {

/// Gives a workspace the gestures of a person. Each lasts until the board has answered it.
class Person {
 public:
  session::Session& session() const { return workspace.require_session(); }
  GameSession& game() const { return workspace.require_game(); }
  std::string read(std::string_view device) const { return session().board().read(device); }
  std::size_t moves() const { return game().snapshot().moves(); }

  void open(std::string_view machine, const std::map<std::string, std::string>& settings = {}) {
    workspace.open(find_machine(machine), settings);
  }

  void pass(Duration real_time) {
    constexpr std::chrono::milliseconds kFrame{10};
    for (; real_time > Duration::zero(); real_time -= kFrame) workspace.advance(kFrame);
  }

  void finish_input() {
    while (game().busy()) pass(std::chrono::milliseconds(10));
  }

  void act(std::string_view action) {
    game().act(action);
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
    return workspace.load(read_game(file, number));
  }

  Workspace workspace{1};
  Viewers::Handle viewer = workspace.viewers().add("test");
};

class AnyWorkspace : public testing::Test, public Person {};

}  // namespace gamechip::panel
