#include "hdl/vhdl/mends.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "hdl/vhdl/drivers.hpp"
#include "hdl/vhdl/statements.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// The token that an error names, and where its mend goes.
struct Site {
  const Project& project;
  const DesignUnit& unit;
  std::size_t at;  ///< In the unit's body.
  Edits& edits;
  Problems& warnings;

  void warn(std::string kind, std::string message, std::string fix) const {
    warnings.push_back({std::move(kind), project.place(unit, unit.body[at].line),
                        std::move(message), std::move(fix), Problem::Severity::kWarning});
  }
};

void add_others(const Site& site) {
  const Tokens& tokens = site.unit.body;
  const std::size_t first = site.at;
  std::size_t last = end_of_statement(tokens, first);
  if (tokens[first] == "case") {
    while (last > first && tokens[last] != "end") --last;
    site.edits.before(site.unit, tokens[last], "when others => null; ");
  } else if (tokens[first] == "with") {
    const std::size_t target = tokens.find(first, {"select"}) + 1;
    const Tokens itself = tokens.slice(target, tokens.find(target, {"<=", ":="}));
    site.edits.before(site.unit, tokens[last], fmt::format(", {} when others", itself.joined()));
  } else {
    return;
  }
  site.warn("portability", "these choices do not cover every value; for any other, nothing changes",
            "end with `when others`");
}

void separate_drivers(const Site& site) {
  copy_per_driver(site.project, site.unit, site.at, site.edits);
}

/// The first keyword of the statement that an error lies in.
std::size_t start_of(const Tokens& tokens, std::size_t at) {
  while (at > 0 && !tokens[at].is_one_of({"case", "with", ";"})) --at;
  return at;
}

struct Mend {
  std::string_view phrase;
  void (*apply)(const Site&);
  bool is_for_statement = true;  ///< It is applied at the statement's start, and so only once.
};

constexpr auto kMends = std::to_array<Mend>({
    {"no choice for", add_others},
    {"no choices for", add_others},
    {"missing choice", add_others},
    {"multiple assignments", separate_drivers, false},
});

}  // namespace

Edits mend(const Project& project, std::span<const LocatedError> errors, Problems& warnings) {
  Edits edits;
  std::set<std::pair<std::size_t, std::size_t>> mended;
  for (const auto& [position, message] : errors) {
    const DesignUnit* unit = project.unit_at(position);
    if (unit == nullptr) continue;
    const std::size_t named =
        std::ranges::lower_bound(unit->body, position.offset, {}, &Token::offset) -
        unit->body.begin();
    for (const auto& [phrase, apply, is_for_statement] : kMends) {
      if (message.find(phrase) == std::string::npos) continue;
      const std::size_t at = is_for_statement ? start_of(unit->body, named) : named;
      if (mended.emplace(position.file, unit->body[at].offset).second)
        apply({project, *unit, at, edits, warnings});
    }
  }
  return edits;
}

}  // namespace gamechip::hdl::vhdl
