// The files that an entity needs, on their way to GHDL, and the way back from GHDL's places.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "hdl/tools/job.hpp"
#include "hdl/tools/module_header.hpp"
#include "hdl/tools/source_file.hpp"
#include "hdl/vhdl/units.hpp"

namespace gamechip::hdl::vhdl {

enum class Standard : std::uint8_t { k2008, k1993 };

/// Text to add to a file, before the character at `offset`. It has no line break, so that every
/// line keeps its number.
struct Insertion {
  std::size_t file = 0;
  std::size_t offset = 0;
  std::string text;
  std::size_t replaces = 0;  ///< How many characters give way to it.
};

/// Collects insertions beside the tokens of units. Those at one place keep their order.
struct Edits {
  std::vector<Insertion> insertions;

  void before(const DesignUnit& unit, const Token& token, std::string text);
  void after(const DesignUnit& unit, const Token& token, std::string text);
  void wrap(const DesignUnit& unit, const Tokens& tokens, std::string opening, std::string closing);
  void replace(const DesignUnit& unit, const Token& token, std::string text);
  void replace(const DesignUnit& unit, const Tokens& tokens, std::string text);
};

/// A character of a file, as that is without the insertions.
struct Position {
  std::size_t file = 0;
  std::size_t offset = 0;
  std::size_t in_insertion = 0;  ///< Tells the characters of insertions apart; 0 for any other.

  bool operator==(const Position&) const = default;
};

class Project {
 public:
  /// A place that GHDL has named.
  struct Mark {
    bool is_located = false;
    Place place;  ///< Empty if it is in none of the files.
    Position position;
    bool is_ours = false;   ///< It lies in an insertion.
    std::string_view rest;  ///< What follows it.
  };

  /// Takes the VHDL files, the top entity's own first. An entity is passed over if `find_verilog`
  /// has a module of its name. Throws DesignError if no file has the top entity.
  Project(std::span<const SourceFile> files, const Unit& top, FindModule find_verilog = {});
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  /// The top entity, and all that it needs.
  const std::vector<DesignUnit>& units() const { return units_; }
  /// The entity of an architecture, or the package of a body; for any other unit, itself.
  const DesignUnit& primary_of(const DesignUnit& unit) const;
  /// Null if the position is in none of those units.
  const DesignUnit* unit_at(const Position& position) const;
  /// The Verilog module that an instance of this name stands for; null if there is none.
  const ModuleHeader* verilog_module(const std::string& name) const;
  /// Whether the word or symbol is anywhere in those units.
  bool mentions(const std::string& text) const { return vocabulary_.contains(text); }
  /// Whether a signal or a port has this name, somewhere in those units.
  bool is_signal(const std::string& name) const { return signals_.contains(name); }
  /// Whether any of the words is the name of a signal or a port.
  bool reads_signal(const Tokens& expression) const;
  Place place(const DesignUnit& unit, int line) const { return {files_[unit.file].name, line}; }

  /// Changes the files for good. All units and tokens that were handed out before are then void.
  void rewrite(Edits edits);
  /// Changes only what add_to() gives. Takes the place of any earlier insertions.
  void set_insertions(std::vector<Insertion> insertions);
  /// Gives the job the files, under names of our own, and adds those to its arguments.
  void add_to(Job& job) const;
  /// Reads the "2.vhd:14:7" that a text begins with.
  Mark locate(std::string_view text) const;

 private:
  struct File {
    std::string name;
    std::string text;  // In Latin-1.
    std::vector<Token> tokens;
    std::vector<DesignUnit> units;
  };

  /// A file with its insertions.
  struct EditedFile {
    struct Inserted {
      std::size_t begin = 0;
      std::size_t end = 0;
      std::size_t original_end = 0;  // Where the text after it stands in the file itself.
    };

    std::string text;
    std::vector<std::size_t> line_starts;
    std::vector<Inserted> inserted;
  };

  void scan(std::size_t file);
  void find_needed_units();

  std::string top_;
  FindModule find_verilog_;
  std::vector<File> files_;
  std::vector<DesignUnit> units_;
  std::set<std::string> vocabulary_;
  std::set<std::string> signals_;
  // The files that are needed, the last first: of two units with one name, GHDL takes the later.
  std::map<std::size_t, EditedFile, std::greater<>> edited_;
};

}  // namespace gamechip::hdl::vhdl
