#include "games/mastermind/tree_file.hpp"

#include "games/mastermind/game.hpp"
#include "games/mastermind/strategy.hpp"
#include "support/formats/json.hpp"
#include "support/text/saved_text.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {
namespace {

void write_nodes(const Rules& rules, const StrategyTree& node, const std::string& hints,
                 const std::function<void(std::string_view)>& write_line) {
  write_line(fmt::format(R"({{"hints":[{}],"guess":"{}"}})", hints, rules.format(node.guess)));
  for (const StrategyTree& child : node.next) {
    write_nodes(rules, child,
                fmt::format("{}{}[{},{}]", hints, hints.empty() ? "" : ",", child.hint.right_place,
                            child.hint.wrong_place),
                write_line);
  }
}

TreeFile read_tree_header(const Json& header) {
  const std::uint64_t version = unsigned_field(header, "version");
  if (version != kTreeFileVersion) {
    throw InputError("this strategy has version {}, and this gamechip reads version {}", version,
                     kTreeFileVersion);
  }
  if (find_field(header, "pegs") == nullptr) {
    throw InputError("this is not a Mastermind strategy: its first line has no \"pegs\"");
  }

  TreeFile file{.rules = rules_from_json(header)};
  require_listable(file.rules);
  if (find_field(header, "strategy") != nullptr) file.strategy = string_field(header, "strategy");
  if (find_field(header, "total") != nullptr) file.total = unsigned_field(header, "total");
  if (find_field(header, "worst") != nullptr) file.worst = unsigned_field(header, "worst");
  return file;
}

std::vector<Hint> read_hints(const Rules& rules, const Json& line) {
  const Json& list = required_field(line, "hints");
  if (!list.is_array() || list.size() >= kMaxTreeDepth) {
    throw InputError("\"hints\" must be a list of fewer than {} hints", kMaxTreeDepth);
  }
  const auto is_count = [&](const Json& value) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() <= kMaxPegs;
  };

  std::vector<Hint> hints;
  for (const Json& pair : list) {
    if (!pair.is_array() || pair.size() != 2 || !is_count(pair[0]) || !is_count(pair[1]) ||
        pair[0].get<int>() + pair[1].get<int>() > rules.pegs) {
      throw InputError("a hint is [right place, wrong place], adding up to at most {}, not {}",
                       rules.pegs, quote(to_line(pair)));
    }
    hints.push_back({pair[0].get<int>(), pair[1].get<int>()});
  }
  return hints;
}

void add_node(StrategyTree& root, std::span<const Hint> hints, Code guess) {
  StrategyTree* node = &root;
  for (std::size_t i = 0; i < hints.size(); ++i) {
    const auto child = std::ranges::find(node->next, hints[i], &StrategyTree::hint);
    if (child != node->next.end()) {
      node = &*child;
    } else if (i + 1 == hints.size()) {
      node->next.push_back({.hint = hints[i], .guess = guess});
      return;
    } else {
      throw InputError("no earlier line gives the guess after the first {}",
                       count_of(i + 1, "hint"));
    }
  }
  throw InputError("an earlier line already gives the guess after these hints");
}

}  // namespace

void write_tree_file(const TreeFile& file,
                     const std::function<void(std::string_view)>& write_line) {
  Json header{{"version", kTreeFileVersion}, {"game", Game::kName}};
  header.update(rules_to_json(file.rules));
  header["strategy"] = file.strategy;
  if (file.total) header["total"] = *file.total;
  if (file.worst) header["worst"] = *file.worst;
  write_line(to_line(header));
  write_nodes(file.rules, file.tree, "", write_line);
}

TreeFile read_tree_file(LineReader& lines) {
  std::optional<TreeFile> file;
  bool has_root = false;
  const auto read_line = [&](const Json& line) {
    if (!file) {
      file = read_tree_header(line);
      return;
    }
    const std::vector<Hint> hints = read_hints(file->rules, line);
    const Code guess = file->rules.parse(string_field(line, "guess"));
    if (has_root) return add_node(file->tree, hints, guess);
    if (!hints.empty()) throw InputError("the first guess must come first, with no hints");
    file->tree.guess = guess;
    has_root = true;
  };

  while (const auto line = lines.next()) {
    try {
      const std::string_view text = trim(*line);
      const bool title = !file && text.find_first_of("{}") == std::string_view::npos;
      if (!title && !is_remark(text)) read_line(parse_json(*line));
    } catch (const Error& error) {
      throw InputError("{}: {}", place_in_file(lines.name(), lines.line_number()), error.what());
    }
  }
  if (!file || !has_root) throw InputError("{}: the file holds no strategy", lines.name());
  return std::move(*file);
}

}  // namespace gamechip::mastermind
