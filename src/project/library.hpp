// The modules and entities in a project's folder, and the files that a design needs of them.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "hdl/sources.hpp"
#include "project/folder.hpp"

namespace gamechip::project {

/// What a project file says of the files in the folder. Both are empty if there is none.
struct Listing {
  std::vector<const File*> listed;
  std::set<const File*> disabled;
};

class Library {
 public:
  struct Source {
    const File* file = nullptr;
    hdl::SourceFile text;
    std::vector<hdl::Unit> units;
    bool is_listed = false;
  };

  /// A module, an entity or a package in one file. A stale copy of the file gives another.
  struct Definition {
    const Source* source = nullptr;
    const hdl::Unit* unit = nullptr;

    bool is_vhdl() const { return source->text.language() == hdl::Language::kVhdl; }
    /// VHDL's names match in any case.
    bool is_called(std::string_view name) const;
  };

  /// Reads the listed files, and all other sources in the folder. Throws hdl::DesignError past the
  /// limits.
  Library(const Folder& folder, const Listing& listing);

  /// Those that could be a top module. Of each name, the likeliest copy is first.
  std::vector<Definition> modules() const;
  /// Whether a module other than a test bench instantiates one of this name.
  bool is_instantiated(const hdl::Unit& unit) const;

  /// The files for a design, with one definition of each module that it uses. Adds to `choices` a
  /// sentence for each copy that was passed over, and for files from outside the folder.
  hdl::Sources gather(Definition top, std::vector<std::string>& choices);

 private:
  struct Resolution {
    std::vector<Definition> used;  ///< The top, and all below it.
    std::set<const Source*> passed_over;
    std::vector<std::string> choices;
  };

  Resolution resolve(Definition top);
  Definition choose(const std::vector<Definition>& offers, Resolution& resolution) const;
  void add(const File& file, bool is_listed);
  bool read(const File& file, hdl::Sources& sources);
  void add_outside_files();
  std::vector<Definition> offers_for(const std::string& name, Definition user,
                                     Definition top) const;
  const File* choose_mentioned(std::string_view path, const File& user,
                               std::vector<std::string>& choices) const;
  void add_mentioned_files(hdl::Sources& sources, std::vector<std::string>& choices);

  const Folder& folder_;
  bool has_list_ = false;
  std::deque<Source> sources_;
  std::set<const File*> listed_;
  std::set<const File*> seen_;
  std::multimap<std::string, Definition> definitions_;  // By name in lower case.
  std::set<std::string> instantiated_;                  // In lower case.
  std::size_t files_read_ = 0;
  std::uint64_t bytes_read_ = 0;
};

/// A test bench has none.
bool has_ports(const hdl::Unit& unit);

/// How many folders two files' paths do not share.
std::size_t distance(const File& a, const File& b);

}  // namespace gamechip::project
