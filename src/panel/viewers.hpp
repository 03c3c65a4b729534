// The pages or the terminal that are connected, and whether any of them shows the board.
#pragma once

#include <algorithm>
#include <list>
#include <string>
#include <utility>

namespace gamechip::panel {

class Viewers {
 public:
  struct Viewer {
    std::string name;  ///< The name that the viewer gave itself, if any.
    bool shows_board = true;
  };
  using Handle = std::list<Viewer>::const_iterator;

  Handle add(std::string name) { return viewers_.insert(viewers_.end(), {std::move(name)}); }
  void remove(Handle viewer) { viewers_.erase(viewer); }

  void set_shows_board(const std::string& name, bool shows) {
    for (Viewer& viewer : viewers_) {
      if (viewer.name == name) viewer.shows_board = shows;
    }
  }

  bool empty() const { return viewers_.empty(); }
  bool any_shows_board() const { return std::ranges::any_of(viewers_, &Viewer::shows_board); }

 private:
  std::list<Viewer> viewers_;
};

}  // namespace gamechip::panel
