#include "games/checkers/endgame/solver/cell.hpp"

#include <array>
#include <limits>
#include <memory>
#include <stdexcept>
#include <utility>

#include "games/checkers/endgame/solver/placements.hpp"

namespace gamechip::checkers::endgame {
namespace {

/// A position of a cell, by the ranks of the mover's kings and of the enemy's.
struct Kings {
  std::uint32_t mover;
  std::uint32_t enemy;
};

/// Positions whose values are known, and whose parents have not been updated yet.
class Queue {
 public:
  explicit Queue(std::size_t capacity)
      : items_(std::allocator<Kings>().allocate(capacity + 1), {capacity + 1}) {}

  void clear() { taken_ = end_ = items_.get(); }
  bool empty() const { return taken_ == end_; }

  /// Without a branch, since no processor could predict it.
  void push_if(bool wanted, Kings kings) {
    *end_ = kings;
    end_ += static_cast<int>(wanted);
  }
  const Kings* end() const { return end_; }
  std::span<const Kings> take_all() { return {std::exchange(taken_, end_), end_}; }

 private:
  // The room is left untouched, as much of it is never needed.
  struct Release {
    std::size_t size;
    void operator()(Kings* items) const { std::allocator<Kings>().deallocate(items, size); }
  };

  std::unique_ptr<Kings, Release> items_;
  Kings* taken_ = items_.get();
  Kings* end_ = items_.get();
};

/// The positions of a cell with one side to move. Whichever it is, it plays Black here.
class Layout {
 public:
  explicit Layout(Material material)
      : material_(material),
        mover_men_(Placements::of(material.mover.men).sets(kBlack)),
        enemy_men_(Placements::of(material.enemy.men).sets(kWhite)),
        mover_kings_(Placements::of(material.mover.kings).sets(kBlack)),
        enemy_kings_(Placements::of(material.enemy.kings).sets(kWhite)) {}

  Material material() const { return material_; }
  std::span<const Bitboard> mover_kings() const { return mover_kings_; }
  Position men_of(Cell cell) const {
    return {{mover_men_[cell.mover_men], enemy_men_[cell.enemy_men]}};
  }

  /// Where a position is in its cell.
  std::size_t place(Kings kings) const { return kings.mover * enemy_kings_.size() + kings.enemy; }
  /// Where it would be with the other side to move, which keeps its children close together.
  std::size_t swapped_place(Kings kings) const {
    return kings.enemy * mover_kings_.size() + kings.mover;
  }

  /// Calls `visit` with the ranks and the position, for all but the holes.
  template <class Visit>
  void for_each_position(Cell cell, Visit visit) const {
    const Position men = men_of(cell);
    for (std::uint32_t enemy = 0; enemy < enemy_kings_.size(); ++enemy) {
      const Bitboard white = enemy_kings_[enemy];
      if ((white & men.occupied()) != 0) continue;
      for (std::uint32_t mover = 0; mover < mover_kings_.size(); ++mover) {
        const Bitboard black = mover_kings_[mover];
        if ((black & (white | men.occupied())) != 0) continue;
        visit(Kings{mover, enemy},
              Position{{men.of(kBlack) | black, men.of(kWhite) | white}, black | white});
      }
    }
  }

  bool is_hole(Cell cell) const {
    return (mover_men_[cell.mover_men] & enemy_men_[cell.enemy_men]) != 0;
  }

 private:
  Material material_;
  std::span<const Bitboard> mover_men_;
  std::span<const Bitboard> enemy_men_;
  std::span<const Bitboard> mover_kings_;
  std::span<const Bitboard> enemy_kings_;
};

Entry* entries_of(TableStore& store, Material material, Cell cell) {
  return &store[material][material.cell_start(cell.mover_men, cell.enemy_men)];
}

/// The work on a cell with one side to move.
class Side {
 public:
  /// The positions that were decided at one distance.
  struct Frontier {
    std::span<const Kings> won;
    std::span<const Kings> lost;
  };

  Side(TableStore& store, Material material)
      : store_(store),
        layout_(material),
        steps_(Placements::of(material.mover.kings)),
        exits_(material.cell_size()),
        hopes_(material.cell_size()),
        won_(material.cell_size()),
        lost_(material.cell_size()) {}

  bool is_hole(Cell cell) const { return layout_.is_hole(cell); }

  /// Decides the positions that need no step of a king.
  void open(Cell cell) {
    entries_ = entries_of(store_, layout_.material(), cell);
    won_.clear();
    lost_.clear();
    stuck_.clear();
    std::ranges::fill(hopes_, 0);
    find_exits(cell);
    layout_.for_each_position(cell, [&](Kings kings, const Position& position) {
      const bool captures = can_capture(position, kBlack);
      const Entry entry = captures ? store_.after_captures(position) : judge(kings, position);
      entries_[layout_.place(kings)] = entry;
      if (entry == kLost) [[unlikely]] {
        stuck_.push_back(kings);
      } else {
        won_.push_if(entry <= kWon, kings);
        lost_.push_if(entry >= kLostByCapture, kings);
      }
    });
  }

  /// The positions that are lost for want of a move.
  Frontier stuck() const { return {.lost = stuck_}; }
  bool has_frontier() const { return !won_.empty() || !lost_.empty(); }
  Frontier take_frontier() { return {won_.take_all(), lost_.take_all()}; }

  /// Takes back a step of a king from each position that the other side has decided. Whatever that
  /// decides here is `plies` from progress.
  void propagate(const Frontier& frontier, int plies) {
    if (kLost + plies >= std::numeric_limits<Entry>::max()) {
      throw std::overflow_error("an endgame is too long for its table");
    }
    take_back(frontier.lost, won_, kWon,
              [](std::uint8_t& hopes) { return std::exchange(hopes, 0) != 0; });
    take_back(frontier.won, lost_, static_cast<Entry>(kLost + plies), [](std::uint8_t& hopes) {
      const std::uint8_t before = hopes;
      hopes = static_cast<std::uint8_t>(before - static_cast<int>(before != 0));
      return before == 1;
    });
  }

 private:
  /// Finds the best that a man's move can reach, for all placements of the kings at once. A move
  /// that a king blocks leads to a hole, which counts for nothing.
  void find_exits(Cell cell) {
    std::ranges::fill(exits_, kHole);
    const Position men = layout_.men_of(cell);
    for_each_bit(men.of(kBlack), [&](Bitboard from) {
      const Bitboard others = men.of(kBlack) ^ from;
      for_each_bit((shift(from, kDownLeft) | shift(from, kDownRight)) & men.empty(),
                   [&](Bitboard to) {
                     if ((to & crowning_row(kBlack)) != 0) {
                       add_crownings({cell.enemy_men, rank_of<kBlack>(others)}, to);
                     } else {
                       add_advances({cell.enemy_men, rank_of<kBlack>(others | to)});
                     }
                   });
    });
  }

  void add_advances(Cell next) {
    const Entry* const children = entries_of(store_, layout_.material().swapped(), next);
    std::transform(exits_.begin(), exits_.end(), children, exits_.begin(),
                   [](Entry exit, Entry child) { return std::max(exit, child); });
  }

  void add_crownings(Cell next, Bitboard crown) {
    const Material after{layout_.material().enemy, layout_.material().mover.crowned()};
    const Entry* const children = entries_of(store_, after, next);
    const std::size_t row = after.enemy.placements_of_kings();
    for (std::uint32_t mover = 0; mover < layout_.mover_kings().size(); ++mover) {
      const Bitboard kings = layout_.mover_kings()[mover];
      if ((kings & crown) != 0) continue;
      const std::uint32_t crowned = rank_of<kBlack>(kings | crown);
      for (std::uint32_t enemy = 0; enemy < after.mover.placements_of_kings(); ++enemy) {
        Entry& exit = exits_[layout_.swapped_place({mover, enemy})];
        exit = std::max(exit, children[enemy * row + crowned]);
      }
    }
  }

  /// A position without a capture counts as drawn until it is found to be otherwise.
  Entry judge(Kings kings, const Position& position) {
    const std::size_t place = layout_.swapped_place(kings);
    const Entry exit = exits_[place];
    if (exit >= kLostByCapture) return kWon;
    int hopes = static_cast<int>(exit >= kDrawnByCapture);
    for (const int diagonal : kDiagonals) {
      hopes += count(shift(position.kings_of(kBlack), diagonal) & position.empty());
    }
    hopes_[place] = static_cast<std::uint8_t>(hopes);
    if (hopes > 0) return kDrawn;
    return exit == kHole ? kLost : kLost + 1;
  }

  template <class Decides>
  void take_back(std::span<const Kings> children, Queue& decided, Entry entry, Decides decides) {
    const Kings* const first = decided.end();
    for (const Kings child : children) {
      std::uint8_t* const hopes = &hopes_[layout_.swapped_place({0, child.mover})];
      for (const std::uint32_t before : steps_.steps_from(child.enemy)) {
        decided.push_if(decides(hopes[before]), {before, child.mover});
      }
    }
    for (const Kings kings : std::span(first, decided.end()))
      entries_[layout_.place(kings)] = entry;
  }

  TableStore& store_;
  Layout layout_;
  const Placements& steps_;
  Entry* entries_ = nullptr;
  // Both by swapped place. A hope is a step of a king that is not yet known to lose, or the chance
  // of a draw by a man's move. Holes and decided positions have none.
  std::vector<Entry> exits_;
  std::vector<std::uint8_t> hopes_;
  std::vector<Kings> stuck_;
  Queue won_;
  Queue lost_;
};

GAMECHIP_BITBOARD_KERNEL void open_side(Side& side, Cell cell) { side.open(cell); }

}  // namespace

void solve_cells(TableStore& store, Material material, std::span<const Cell> cells) {
  Side first(store, material);
  Side second(store, material.swapped());
  for (const Cell cell : cells) {
    if (first.is_hole(cell)) continue;
    open_side(first, cell);
    open_side(second, {cell.enemy_men, cell.mover_men});
    first.propagate(second.stuck(), 1);
    second.propagate(first.stuck(), 1);
    for (int plies = 2; first.has_frontier() || second.has_frontier(); ++plies) {
      const std::array frontier{first.take_frontier(), second.take_frontier()};
      first.propagate(frontier[1], plies);
      second.propagate(frontier[0], plies);
    }
  }
}

void restore_cell(TableStore& store, Material material, Cell cell) {
  const Layout layout(material);
  const std::span entries(entries_of(store, material, cell), material.cell_size());
  const std::vector<Entry> stored(entries.begin(), entries.end());
  std::ranges::fill(entries, kHole);
  if (layout.is_hole(cell)) return;
  layout.for_each_position(cell, [&](Kings kings, const Position& position) {
    const std::size_t place = layout.place(kings);
    entries[place] = can_capture(position, kBlack) ? store.after_captures(position) : stored[place];
  });
}

}  // namespace gamechip::checkers::endgame
