#include "fpga/boards/chip.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "boards/words.hpp"
#include "rtl/tree.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::uint64_t kChipVersion = 1;
constexpr std::int64_t kMaxNumber = 1'000'000'000;

Numbers read_numbers(const TomlTable& owner, std::string_view key) {
  Numbers numbers;
  if (const auto table = owner.table(key)) {
    for (const std::string& name : table->keys())
      numbers[name] = static_cast<std::int64_t>(table->count(name, 0, kMaxNumber));
  }
  return numbers;
}

std::vector<Signal> read_signals(const TomlTable& owner) {
  using enum Kind;
  std::vector<Signal> signals;
  for (const TomlTable& table : owner.tables("signals")) {
    table.allow_only({"name", "kind", "does", "at", "optional", "from_right", "drive", "when"});
    std::optional<Signal> named = parse_signal_name(table.text("name"));
    if (!named) table.refuse("name", "a name is like done_n or sw[7:4]");
    Signal signal = *std::move(named);
    signal.kind =
        boards::read_kind(table, {kSwitch, kButton, kLed, kOutput, kInput, kBidirectional});
    signal.does = table.texts("does");
    signal.at = boards::read_words(table, "at");
    signal.optional = table.flag("optional");
    signal.from_right = table.flag("from_right");
    signal.when = read_numbers(table, "when");
    if (signal.kind == kBidirectional) signal.drive = table.text("drive");
    if (signal.optional && !is_output(signal.kind))
      table.refuse("optional", "only an output can be optional");
    if (signal.does.size() != 1 && signal.does.size() != signal.width())
      table.refuse("does", "does takes one text, or one for each bit");
    signals.push_back(std::move(signal));
  }
  return signals;
}

/// A parameter that is not given counts as 0.
Layout read_plain(const TomlTable& file, Numbers parameters) {
  Layout layout{.clocks = read_numbers(file, "clocks")};
  for (const Signal& signal : read_signals(file)) {
    const bool is_used = std::ranges::all_of(
        signal.when, [&](const auto& wanted) { return parameters[wanted.first] == wanted.second; });
    (is_used ? layout.signals : layout.unused).push_back(signal);
  }
  return layout;
}

Layout read_trainer(const TomlTable& table, const Layout& plain) {
  Layout layout{.clocks = read_numbers(table, "clocks"),
                .adapter = table.text("adapter"),
                .unused = plain.unused};
  layout.system_clock_is_fixed = layout.clocks.contains(kSystemClock);
  layout.clocks.insert(plain.clocks.begin(), plain.clocks.end());

  layout.signals = read_signals(table);
  const std::vector<std::string> absorbs = table.texts("absorbs");
  const std::vector<std::string> spares = table.texts("spares");
  for (Signal signal : plain.signals) {
    signal.optional |= std::ranges::count(spares, signal.port) > 0;
    const bool absorbed = std::ranges::count(absorbs, signal.port) > 0;
    (absorbed ? layout.absorbed : layout.signals).push_back(signal);
  }
  return layout;
}

std::map<std::string, Chip::Range> read_parameters(const TomlTable& file) {
  std::map<std::string, Chip::Range> ranges{{"CLK_HZ", {1'000'000, 100'000'000}}};
  const auto table = file.table("parameters");
  if (!table) return ranges;
  for (const std::string& name : table->keys()) {
    if (const auto range = table->table(name, {"least", "most"})) {
      ranges[name] = {static_cast<std::int64_t>(range->count("least", 0, kMaxNumber, 0)),
                      static_cast<std::int64_t>(range->count("most", 0, kMaxNumber))};
    }
  }
  return ranges;
}

}  // namespace

std::optional<Signal> parse_signal_name(std::string_view name) {
  const std::size_t bracket = name.find('[');
  Signal signal{.name = std::string(name), .port = std::string(name.substr(0, bracket))};
  if (bracket == std::string_view::npos) return signal;

  const auto ends = split(name.substr(bracket + 1, name.size() - bracket - 2), ':');
  const auto high = parse_unsigned(ends.front());
  const auto low = parse_unsigned(ends.back());
  if (!high || !low || *high < *low) return std::nullopt;
  signal.is_bus = true;
  signal.high = static_cast<int>(*high);
  signal.low = static_cast<int>(*low);
  return signal;
}

std::string Signal::subscript(std::size_t nth) const {
  return is_bus ? fmt::format("[{}]", high - static_cast<int>(nth)) : "";
}

Numbers Chip::parse_parameters(const std::map<std::string, std::string>& given) const {
  Numbers values;
  for (const auto& [typed, text] : given) {
    const auto parameter = parameters.find(to_upper(trim(typed)));
    if (parameter == parameters.end()) {
      std::vector<std::string> known;
      known.reserve(parameters.size());
      for (const auto& entry : parameters) known.push_back(entry.first);
      throw InputError("{}", unknown_name(name + " parameter", to_upper(typed), known));
    }
    const auto [least, most] = parameter->second;
    const auto value = parse_unsigned(trim(text));
    if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most)) {
      throw InputError("{} takes a whole number from {} to {}, not {}", parameter->first, least,
                       most, quote(text));
    }
    values[parameter->first] = static_cast<std::int64_t>(*value);
  }
  return values;
}

std::vector<std::string> chip_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : rtl_files()) {
    if (file.name.ends_with("/chip.toml"))
      names.push_back(std::filesystem::path(file.name).parent_path().filename());
  }
  return names;
}

Chip find_chip(std::string_view machine, const Numbers& parameters) {
  const std::string path = fmt::format("rtl/{}/chip.toml", machine);
  const auto text = rtl::find_file(path);
  if (!text) throw InputError("{} cannot be built for a board, since it has no {}", machine, path);

  LineReader lines = LineReader::from_text(*text, path);
  const TomlTable file = TomlTable::read(lines, "the chip", kChipVersion);
  file.allow_only({"version", "clocks", "core", "parameters", "players", "signals", "trainer"});

  Chip chip{.name = std::string(machine),
            .core = read_numbers(file, "core"),
            .parameters = read_parameters(file),
            .plain = read_plain(file, parameters)};
  if (const auto players = file.table("players")) {
    for (const std::string& name : players->keys())
      chip.players[name] = read_numbers(*players, name);
  }
  if (!chip.plain.clocks.contains(kSystemClock))
    file.refuse("clocks", "the chip needs clocks = { clk = ... }");
  const auto trainer = file.table("trainer", {"adapter", "clocks", "absorbs", "spares", "signals"});
  chip.trainer = trainer ? read_trainer(*trainer, chip.plain) : chip.plain;
  return chip;
}

}  // namespace gamechip::fpga
