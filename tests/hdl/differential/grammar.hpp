// Random text from a grammar. The files in grammars/ have this form:
//
//   # A comment.
//   sum:
//     | ${digit}
//     | (${sum} +
//       ${sum})
//
// Each alternative of a rule is as likely as any other, and may take several lines. Inside three
// expansions of itself a rule takes its first alternative, which therefore must not recurse.
//
//   ${sum}       An expansion of that rule.
//   ${-2..9}     A number in that range.
//   ${3*sum}     Three expansions, each on a line of its own.
//   ${unique}    A number that has not been given before.
//   ${x=sum}     Nothing, but `${x}` now repeats one expansion of `sum`, up to the end of the
//                alternative and in all rules that it uses. Such a name hides a rule's.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/random.hpp"

namespace gamechip::hdl::differential {

class Grammar {
 public:
  using Bindings = std::map<std::string, std::string, std::less<>>;

  /// Adds a file's rules. A rule that exists already gains the new alternatives.
  void add(std::string_view text);

  /// Replaces each `${...}` in `text`. Throws std::invalid_argument for an unknown name.
  std::string expand(std::string_view text, Bindings bindings, Random& random);

 private:
  struct Rule {
    std::vector<std::string> alternatives;
    int depth = 0;  ///< How many of its expansions are under way.
  };

  std::string expand_term(std::string_view term, Bindings& bindings, Random& random);

  std::map<std::string, Rule, std::less<>> rules_;
  int next_unique_ = 0;
};

}  // namespace gamechip::hdl::differential
