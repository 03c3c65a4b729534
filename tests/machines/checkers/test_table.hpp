// A checkers table, with short ways to work it and to read it.
#pragma once

#include <map>
#include <string>

#include "arena/any_game.hpp"
#include "machines/checkers/link/host.hpp"
#include "machines/checkers/machine.hpp"
#include "machines/checkers/wiring.hpp"
#include "machines/stroke.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::checkers {

class TestTable {
 public:
  using Changes = std::initializer_list<std::pair<std::string, std::string>>;

  /// The opponent is `classic` unless the changes say otherwise.
  TestTable(Changes changes = {}, Settings settings = Settings(machine().settings())) {
    settings.set("player", "classic");
    for (const auto& [name, value] : changes) settings.set(name, value);
    table_ = machine().open(settings);
  }

  gamechip::Table* operator->() const { return table_.get(); }
  sim::Board& board() const { return table_->board(); }

  void run(const std::string& script) const {
    LineReader lines = LineReader::from_text(script, "the script");
    sim::perform(board(), sim::read_script_body(lines, board()));
  }
  void act(std::string_view action) const { sim::perform(board(), table_->plan(action)); }
  void drag(Square from, Square to) const { act(Stroke{middle_of(from), middle_of(to)}.action()); }
  void click(Square square) const { drag(square, square); }

  void load(const std::string& fen, std::vector<std::string> moves,
            Json extra = Json::object()) const {
    table_->load({"checkers", {{"fen", fen}}, std::move(moves), std::move(extra)});
  }

  /// As the monitor and the LEDs show it.
  std::string fen() const { return table_->observe().state["fen"]; }

 private:
  Stroke::Point middle_of(Square square) const {
    const Cell cell = cell_of(square, board().read("WHITE") == "on" ? kWhite : kBlack);
    return {cell.x * kSquarePixels + kSquarePixels / 2, cell.y * kSquarePixels + kSquarePixels / 2};
  }

  std::unique_ptr<gamechip::Table> table_;
};

}  // namespace gamechip::checkers
