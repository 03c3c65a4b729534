// From the path of a signal in a flat netlist back to its declaration, which read_slang omits.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "hdl/verilog/editor.hpp"

namespace gamechip::hdl::verilog {

/// It refers to the source, which must outlive it.
class Scopes {
 public:
  struct Signal {
    int line = 0;         ///< In the source; 0 if the signal is not found.
    int assigned_on = 0;  ///< The first line in an `always` block that assigns it, or else `line`.
    bool is_local = false;  ///< It belongs to a function or a task.
    bool is_input = false;  ///< Of its own module.
  };

  Scopes(const Translation& source, std::string top);

  /// For a path such as "counter.digits[2].q".
  Signal find(std::string_view path) const;
  /// The first line of the procedure that goes on to this line; the line itself if none does.
  int block_at(int line) const;

 private:
  struct Scope {
    std::map<std::string_view, int> lines;  ///< Where each name is declared, or else first used.
    std::map<std::string_view, int> assignments;
    std::set<std::string_view> inputs;
    std::set<std::string_view> routines;
    std::map<std::string_view, std::string_view> instances;  ///< Each one's module.
  };

  void note_declarations(Scope& scope, Range module);
  void note_uses(Scope& scope, Range module);

  Syntax syntax_;
  std::string top_;
  std::map<std::string_view, Scope> modules_;
  std::set<std::string_view> shared_routines_;  ///< Those in packages, or outside any unit.
};

}  // namespace gamechip::hdl::verilog
