// What a panel shows beside the board, to help a person play. Its text is all plain.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "machines/stroke.hpp"

namespace gamechip {

struct Guide {
  struct Fact {
    std::string label;
    std::string value;
    bool active = false;  ///< It belongs to whoever is to move, or has won.
  };

  /// A panel keeps each role in a place of its own, so that a click that is meant for a move cannot
  /// land on a restart.
  enum class Role : std::uint8_t {
    kMove,     ///< It moves the game on.
    kOther,    ///< It shows something, takes a move back, or changes who plays.
    kRestart,  ///< It clears the game from the board.
  };

  /// Something that the panel can do on the board for the person.
  struct Action {
    std::string id;  ///< For Table::plan(). A move's id is its notation in records.
    std::string label;
    std::string detail;
    Role role = Role::kMove;
  };

  struct ActionGroup {
    std::string title;
    int columns = 1;
    std::vector<Action> actions;
  };

  /// Small print in a screen's picture, for a panel that is too coarse to show it.
  struct Label {
    Stroke::Point at;
    std::string text;
  };

  /// A move for a panel to draw over a screen's picture.
  struct Mark {
    enum class Kind : std::uint8_t { kLastMove, kHint };

    Kind kind = Kind::kLastMove;
    std::vector<Stroke::Point> path;  ///< The middle of each square that the piece stands on.
    int square_size = 0;              ///< In pixels.
  };

  std::string prompt;                 ///< What to press next.
  std::string warning;                ///< Why the chip is not doing what the person may expect.
  std::vector<std::string> controls;  ///< The elements that the prompt speaks of.
  std::string reset;                  ///< The button, if any, that would clear the game.
  std::vector<Fact> facts;            ///< The scores, and the like.
  std::vector<ActionGroup> groups;
  std::string entry;    ///< If a move can be typed now, an example of one.
  std::string routine;  ///< The action, if any, that moves the game on without deciding anything.
  bool can_hint = false;
  std::vector<std::string> log;  ///< Oldest first.
  std::vector<Label> labels;
  std::vector<Mark> marks;
};

}  // namespace gamechip
