#include "fpga/proofs/plan.hpp"

#include <algorithm>
#include <cctype>

#include "support/error.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"
#include "support/toml/table.hpp"

namespace gamechip::fpga::proofs {
namespace {

constexpr std::int64_t kMostClocks = 1000;
constexpr std::uint64_t kPowerOnClocks = 4;  // Of rtl/common/power_on_reset.sv.

/// The word, if it has only letters, digits and the characters in `others`.
std::string checked_word(const TomlTable& table, std::string_view key, std::string word,
                         std::string_view others) {
  const auto allowed = [&](unsigned char c) {
    return std::isalnum(c) != 0 || others.find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (word.empty() || word.front() == '-' || !std::ranges::all_of(word, allowed)) {
    table.refuse(key, fmt::format("{} must be a name of letters, digits and {}", quote(word),
                                  quote(others)));
  }
  return word;
}

void read_parameters(const TomlTable& table, Proof& proof) {
  const Json values = table.to_json();
  for (const std::string& key : table.keys()) {
    std::string value = values.at(key).is_string()
                            ? fmt::format("\"{}\"", checked_word(table, key, table.text(key), "_"))
                            : std::to_string(table.count(key, 0, INT32_MAX));
    proof.parameters.emplace_back(checked_word(table, key, key, "_"), std::move(value));
  }
}

Proof read_proof(const TomlTable& table, const std::string& machine) {
  table.allow_only(
      {"name", "about", "top", "parameters", "free", "any_state", "settle", "depth", "reach"});

  Proof proof{.machine = machine,
              .name = checked_word(table, "name", table.text("name"), "_-"),
              .about = table.text("about", ""),
              .top = checked_word(table, "top", table.text("top"), "_"),
              .any_state = table.flag("any_state")};
  if (const auto parameters = table.table("parameters")) read_parameters(*parameters, proof);
  for (const std::string& net : table.texts("free")) {
    proof.free.push_back(checked_word(table, "free", net, "_.*?"));
  }
  proof.settle = table.count("settle", 0, kMostClocks, proof.any_state ? 0 : kPowerOnClocks);
  proof.depth = table.count("depth", 1, kMostClocks, 2);

  // The search must see all that the base case does.
  const std::uint64_t base = proof.settle + proof.depth;
  proof.reach = std::max(base, table.count("reach", 1, kMostClocks, base + 60));
  return proof;
}

}  // namespace

std::vector<Proof> read_plan(const SourceTree& sources, const std::string& machine) {
  const std::string file = SourceTree::plan_of(machine);
  LineReader lines = LineReader::from_text(sources.text(file), sources.shown(file));
  const TomlTable plan = TomlTable::read(lines, "the plan of proofs", kPlanVersion);
  plan.allow_only({"version", "proof"});

  std::vector<Proof> proofs;
  for (const TomlTable& table : plan.tables("proof")) {
    Proof proof = read_proof(table, machine);
    if (std::ranges::count(proofs, proof.name, &Proof::name) != 0) {
      table.refuse("name", fmt::format("there is already a proof named {}", quote(proof.name)));
    }
    proofs.push_back(std::move(proof));
  }
  if (proofs.empty()) plan.refuse("proof", "there is no [[proof]]");
  return proofs;
}

std::vector<Proof> choose_proofs(const SourceTree& sources,
                                 const std::optional<std::string>& machine,
                                 const std::optional<std::string>& name) {
  const auto is_chosen = [](const std::optional<std::string>& choice, const std::string& word) {
    return !choice || equal_ignoring_case(*choice, word);
  };

  const std::vector<std::string> machines = sources.machines();
  std::vector<std::string> names;
  std::vector<Proof> chosen;
  for (const std::string& each : machines) {
    if (!is_chosen(machine, each)) continue;
    for (Proof& proof : read_plan(sources, each)) {
      if (std::ranges::count(names, proof.name) == 0) names.push_back(proof.name);
      if (is_chosen(name, proof.name)) chosen.push_back(std::move(proof));
    }
  }

  if (names.empty())
    throw InputError("{}", unknown_name("machine", machine.value_or(""), machines));
  if (chosen.empty()) throw InputError("{}", unknown_name("proof", name.value_or(""), names));
  return chosen;
}

}  // namespace gamechip::fpga::proofs
