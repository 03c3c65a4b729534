#include "fpga/boards/board.hpp"

#include <algorithm>
#include <filesystem>

#include "fpga/boards/chip.hpp"
#include "fpga/rtl.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr const char* kUsualStandard = "LVCMOS33";
constexpr std::size_t kMaxPins = 1000;

/// The value of a key that takes one of a few words.
std::string read_choice(const TomlTable& table, std::string_view key,
                        const std::vector<std::string>& choices) {
  std::string word = to_lower(read_word(table, key));
  if (std::ranges::count(choices, word) == 0) table.refuse(key, unknown_name(key, word, choices));
  return word;
}

void read_device(const TomlTable& file, Board& board) {
  if (read_choice(file, "family", {"ice40", "xilinx7"}) == "ice40") {
    board.device = read_choice(
        file, "device", {"lp1k", "lp4k", "lp8k", "hx1k", "hx4k", "hx8k", "up3k", "up5k", "u4k"});
    board.package = to_lower(read_word(file, "package"));
  } else {
    board.family = Family::kXilinx7;
    board.device = to_lower(read_word(file, "device"));
    board.package = to_lower(read_word(file, "package"));
    if (board.package.ends_with('l')) board.package.back() = 'L';  // A low-power speed grade.
  }
}

void read_oscillator(const TomlTable& file, Board& board) {
  const auto table = file.table("oscillator", {"pin", "hz", "on_pll_pad"});
  if (!table) file.refuse("", "the board needs oscillator = { pin = ..., hz = ... }");
  board.oscillator = {.label = "OSCILLATOR",
                      .ball = read_word(*table, "pin"),
                      .kind = Kind::kInput,
                      .standard = kUsualStandard};
  board.oscillator_hz = static_cast<std::int64_t>(table->count("hz", 1'000'000, 500'000'000));
  board.on_pll_pad = table->flag("on_pll_pad");
}

void add_pin(const TomlTable& group, const Pin& pin, Board& board) {
  const auto check_against = [&](const Pin& other) {
    if (other.port() == pin.port())
      group.refuse("labels", fmt::format("there is a label {} already", other.label));
    if (other.ball == pin.ball) {
      group.refuse("pins", fmt::format("{} and {} are both on the pin {}", other.label, pin.label,
                                       pin.ball));
    }
  };
  check_against(board.oscillator);
  std::ranges::for_each(board.pins, check_against);
  if (board.pins.size() == kMaxPins)
    group.refuse("pins", fmt::format("a board has a limit of {} pins", kMaxPins));
  board.pins.push_back(pin);
}

void read_group(const TomlTable& group, Board& board) {
  using enum Kind;
  group.allow_only({"kind", "labels", "pins", "active_low", "standard", "wire"});
  Pin pin{.kind = read_kind(group, {kHeader, kSwitch, kButton, kLed, kOutput}),
          .active_low = group.flag("active_low"),
          .standard = group.has("standard") ? read_word(group, "standard") : kUsualStandard,
          .wire = printable(group.text("wire", ""))};

  const std::vector<std::string> labels = read_words(group, "labels");
  const std::vector<std::string> balls = read_words(group, "pins");
  if (labels.size() != balls.size() || labels.empty()) {
    group.refuse("pins", fmt::format("this group has {} and {}", count_of(labels.size(), "label"),
                                     count_of(balls.size(), "pin")));
  }
  for (std::size_t i = 0; i < labels.size(); ++i) {
    pin.label = labels[i];
    pin.ball = balls[i];
    if (pin.ball != "-") add_pin(group, pin, board);
  }
}

Places read_places(const TomlTable& table, const Board& board) {
  Places places;
  for (const std::string& signal : table.keys()) {
    places[signal] = read_words(table, signal);
    for (const std::string& label : places[signal]) {
      if (board.find(label) == nullptr)
        table.refuse(signal, fmt::format("the board has no pin labelled {}", label));
    }
  }
  return places;
}

/// "Nexys 4 DDR" and "nexys4-ddr" are one name.
bool same_board_name(std::string a, std::string b) {
  for (std::string* name : {&a, &b})
    std::erase_if(*name, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return equal_ignoring_case(a, b);
}

}  // namespace

std::string Pin::port() const {
  std::string name = label;
  std::ranges::replace(name, '.', '_');
  std::ranges::replace(name, '-', '_');
  return name.front() >= 'A' && name.front() <= 'Z' ? name : "PIN" + name;
}

const Pin* Board::find(std::string_view label) const {
  const auto pin = std::ranges::find(pins, label, &Pin::label);
  return pin == pins.end() ? nullptr : &*pin;
}

Board read_board(LineReader& lines) {
  const TomlTable file = TomlTable::read(lines, "the board", kBoardVersion);
  file.allow_only({"version", "title", "aliases", "family", "device", "package", "flash", "notes",
                   "oscillator", "groups", "places"});

  Board board{.name = lines.name(),
              .title = printable(file.text("title")),
              .aliases = file.texts("aliases"),
              .flash = printable(file.text("flash", "iceprog"))};
  for (const std::string& note : file.texts("notes")) board.notes.push_back(printable(note));
  read_device(file, board);
  read_oscillator(file, board);
  for (const TomlTable& group : file.tables("groups")) read_group(group, board);

  if (const auto places = file.table("places", chip_names())) {
    for (const std::string& machine : places->keys()) {
      if (const auto table = places->table(machine))
        board.places[machine] = read_places(*table, board);
    }
  }
  return board;
}

std::vector<Board> built_in_boards() {
  std::vector<Board> boards;
  for (const EmbeddedFile& file : rtl_files()) {
    const std::filesystem::path path(file.name);
    if (path.parent_path() != "rtl/boards" || path.extension() != ".toml") continue;
    LineReader lines = LineReader::from_text(file.bytes, path);
    boards.push_back(read_board(lines));
    boards.back().name = path.stem();
  }
  return boards;
}

Board find_board(const std::string& name_or_path, std::istream& standard_input) {
  const auto is_meant = [&](const std::string& name) {
    return same_board_name(name, name_or_path);
  };
  std::vector<std::string> names;
  for (const Board& board : built_in_boards()) {
    if (is_meant(board.name) || std::ranges::any_of(board.aliases, is_meant)) return board;
    names.push_back(board.name);
  }

  std::error_code ignored;
  if (name_or_path != "-" && name_or_path.find_first_of("./") == std::string::npos &&
      !std::filesystem::is_regular_file(name_or_path, ignored)) {
    throw InputError("{}", unknown_name("board", name_or_path, names));
  }
  LineReader lines = LineReader::open(name_or_path, standard_input);
  return read_board(lines);
}

}  // namespace gamechip::fpga
