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

class Project {
 public:
  /// A place that GHDL has named.
  struct Mark {
    Place place;  ///< Empty if it is in none of the files.
    std::size_t column = 0;
    bool is_ours = false;   ///< It lies in an insertion.
    std::string_view rest;  ///< What follows it.
  };

  /// Throws DesignError if no file has the entity.
  Project(std::span<const SourceFile> files, const std::string& top);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  /// The top entity, and all that it needs.
  const std::vector<DesignUnit>& units() const { return units_; }
  /// The entity of an architecture, or the package of a body; for any other unit, itself.
  const DesignUnit& primary_of(const DesignUnit& unit) const;
  /// Whether the word or symbol is anywhere in those units.
  bool mentions(const std::string& text) const { return vocabulary_.contains(text); }
  /// Whether any of the words is the name of a signal or a port, somewhere in those units.
  bool reads_signal(const Tokens& expression) const;
  Place place(const DesignUnit& unit, int line) const { return {files_[unit.file].name, line}; }

  /// Takes the place of any earlier ones.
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
  };

  std::vector<File> files_;
  std::vector<DesignUnit> units_;
  std::set<std::string> vocabulary_;
  std::set<std::string> signals_;
  // The files that are needed, the last first: of two units with one name, GHDL takes the later.
  std::map<std::size_t, std::string, std::greater<>> edited_;
  // By file and line: the first column of each insertion, and the one after it.
  std::multimap<std::pair<std::size_t, int>, std::pair<std::size_t, std::size_t>> inserted_;
};

}  // namespace gamechip::hdl::vhdl
