#include "hdl/differential/grammar.hpp"

#include <sstream>
#include <stdexcept>

#include "support/text/text.hpp"

namespace gamechip::hdl::differential {
namespace {

constexpr int kDeepestRecursion = 3;

int number_in(std::string_view text) { return std::stoi(std::string(text)); }

}  // namespace

void Grammar::add(std::string_view text) {
  std::istringstream lines{std::string(text)};
  Rule* rule = nullptr;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    if (!line.starts_with(' ') && line.ends_with(':')) {
      rule = &rules_[line.substr(0, line.size() - 1)];
    } else if (rule != nullptr && line.starts_with("  |")) {
      rule->alternatives.emplace_back(trim(line.substr(3)));
    } else if (rule != nullptr && line.starts_with("    ") && !rule->alternatives.empty()) {
      rule->alternatives.back() += '\n' + line.substr(4);
    } else {
      throw std::invalid_argument("a grammar has the line " + quote(line));
    }
  }
}

std::string Grammar::expand(std::string_view text, Bindings bindings, Random& random) {
  std::string result;
  for (std::size_t open = 0; (open = text.find("${")) != std::string_view::npos;) {
    const std::size_t close = text.find('}', open);
    result += text.substr(0, open);
    result += expand_term(text.substr(open + 2, close - open - 2), bindings, random);
    text.remove_prefix(close + 1);
  }
  return result.append(text);
}

std::string Grammar::expand_term(std::string_view term, Bindings& bindings, Random& random) {
  if (const std::size_t equals = term.find('='); equals != std::string_view::npos) {
    bindings.insert_or_assign(std::string(term.substr(0, equals)),
                              expand_term(term.substr(equals + 1), bindings, random));
    return "";
  }
  if (const std::size_t star = term.find('*'); star != std::string_view::npos) {
    std::string lines;
    for (int left = number_in(term); left > 0; --left) {
      lines += expand_term(term.substr(star + 1), bindings, random) + (left > 1 ? "\n" : "");
    }
    return lines;
  }
  if (const std::size_t dots = term.find(".."); dots != std::string_view::npos) {
    const int least = number_in(term);
    return std::to_string(least + random.below(number_in(term.substr(dots + 2)) - least + 1));
  }
  if (term == "unique") return std::to_string(next_unique_++);
  if (const auto bound = bindings.find(term); bound != bindings.end()) return bound->second;

  const auto found = rules_.find(term);
  if (found == rules_.end()) throw std::invalid_argument("no rule is named " + quote(term));
  Rule& rule = found->second;
  const std::size_t choice =
      rule.depth < kDeepestRecursion ? random.below(rule.alternatives.size()) : 0;
  ++rule.depth;
  std::string text = expand(rule.alternatives[choice], bindings, random);
  --rule.depth;
  return text;
}

}  // namespace gamechip::hdl::differential
