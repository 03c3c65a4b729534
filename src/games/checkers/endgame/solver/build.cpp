#include "games/checkers/endgame/solver/build.hpp"

#include <atomic>

#include "games/checkers/endgame/solver/cell.hpp"
#include "games/checkers/endgame/solver/placements.hpp"
#include "games/checkers/endgame/solver/storage.hpp"
#include "support/files/files.hpp"
#include "support/parallel/parallel.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::endgame {
namespace {

/// The ranks of one side's men, by how many rows they have advanced in all.
std::vector<std::vector<std::uint32_t>> men_by_advance(PieceCounts pieces) {
  std::vector<std::vector<std::uint32_t>> ranks(pieces.men * (kRows - 2) + 1);
  const std::span<const Bitboard> sets = Placements::of(pieces.men).sets(kBlack);
  for (std::uint32_t rank = 0; rank < pieces.placements_of_men(); ++rank) {
    int rows = 0;
    for_each_bit(sets[rank], [&](Bitboard man) { rows += row_of(first_square(man)); });
    ranks[rows].push_back(rank);
  }
  return ranks;
}

/// The cells in groups, with the most advanced men first. A man's move leads to the group before,
/// so the cells of a group are independent. Between equal sides, a cell stands for its swap too.
std::vector<std::vector<Cell>> cells_in_order(Material material) {
  const auto movers = men_by_advance(material.mover);
  const auto enemies = men_by_advance(material.enemy);
  std::vector<std::vector<Cell>> groups(movers.size() + enemies.size() - 1);
  const auto pair_up = [&](std::size_t mover_rows, std::size_t enemy_rows) {
    std::vector<Cell>& group = groups[groups.size() - 1 - mover_rows - enemy_rows];
    for (const std::uint32_t mover : movers[mover_rows]) {
      for (const std::uint32_t enemy : enemies[enemy_rows]) {
        if (material.mover != material.enemy || mover <= enemy) group.push_back({mover, enemy});
      }
    }
  };
  for (std::size_t i = 0; i < movers.size(); ++i) {
    for (std::size_t j = 0; j < enemies.size(); ++j) pair_up(i, j);
  }
  return groups;
}

/// Whether solving `later` looks into the table of `earlier`, or of its swap.
bool depends_on(Material later, Material earlier) {
  const auto is = [&](Material next) { return next == earlier || next.swapped() == earlier; };
  return later.pieces() > earlier.pieces() || is({later.mover.crowned(), later.enemy}) ||
         is({later.mover, later.enemy.crowned()});
}

class Builder {
 public:
  explicit Builder(const BuildOptions& options)
      : options_(options), all_(Material::up_to(options.pieces)) {}

  BuildResult run() {
    make_folder(options_.folder);
    for (const Material material : all_) {
      options_.progress(0, material);
      if (!is_sound(material)) wanted_.push_back(material);
    }
    for (const Material material : all_) {
      if (is_unsolved(material)) indexes_in_all_ += material.size();
    }
    const auto built = static_cast<int>(wanted_.size());

    // Tables with as many pieces and as many men are independent, but for each one's swap.
    for (auto first = all_.begin(); first != all_.end();) {
      const auto last = std::find_if(first, all_.end(), [&](Material material) {
        return material.men() != first->men() || material.pieces() != first->pieces();
      });
      run_wave({first, last});
      first = last;
    }

    BuildResult result{std::vector<Census>(options_.pieces + 1), built,
                       static_cast<int>(all_.size()) - built};
    for (const Material material : all_) {
      const TableFile file(options_.folder, material);
      result.by_pieces[material.pieces()] += file.census();
      result.bytes += file.bytes();
    }
    return result;
  }

 private:
  bool is_sound(Material material) const {
    if (!TableFile::exists(options_.folder, material)) return false;
    try {
      TableFile(options_.folder, material).verify();
      return true;
    } catch (const NewerTable&) {
      throw;
    } catch (const InputError& fault) {
      if (std::error_code unknown;
          std::filesystem::is_other(TableFile::path_in(options_.folder, material), unknown)) {
        throw;  // Writing to a pipe or a device would not replace it.
      }
      options_.report(fault.what());
      return false;
    }
  }

  bool is_wanted(Material material) const { return std::ranges::count(wanted_, material) != 0; }
  bool is_unsolved(Material material) const {
    return is_wanted(material) || is_wanted(material.swapped());
  }
  bool is_needed(Material material) const {
    return std::ranges::any_of(wanted_,
                               [&](Material later) { return depends_on(later, material); });
  }

  void run_wave(std::span<const Material> wave) {
    parallel_each(wave.size(), [&](std::size_t i) {
      const Material material = wave[i];
      if (is_unsolved(material)) {
        if (material.key() <= material.swapped().key()) solve_with_swap(material);
      } else if (is_needed(material)) {
        note_progress(material, 0);
        load_table(store_, material, options_.folder);
      }
    });
    for (const Material material : wave) std::erase(wanted_, material);
    for (const Material material : all_) {
      if (!is_needed(material)) store_.drop(material);
    }
  }

  void solve_with_swap(Material material) {
    std::vector<Material> tables{material};
    if (material != material.swapped()) tables.push_back(material.swapped());
    for (const Material table : tables) store_.add(table);

    constexpr std::size_t kIndexesPerJob = 1 << 16;
    const std::size_t job_size = 1 + kIndexesPerJob / material.cell_size();
    for (const std::vector<Cell>& group : cells_in_order(material)) {
      parallel_each((group.size() + job_size - 1) / job_size, [&](std::size_t job) {
        const std::span<const Cell> rest = std::span(group).subspan(job * job_size);
        const std::span<const Cell> cells = rest.first(std::min(rest.size(), job_size));
        solve_cells(store_, material, cells);
        note_progress(material, 2 * cells.size() * material.cell_size());
      });
    }
    for (const Material table : tables) {
      if (is_wanted(table)) save_table(store_, table, options_.folder);
    }
  }

  void note_progress(Material material, std::size_t indexes) {
    const auto done = static_cast<double>(indexes_done_ += indexes);
    options_.progress(std::min(done / static_cast<double>(indexes_in_all_), 1.0), material);
  }

  const BuildOptions& options_;
  std::vector<Material> all_;
  std::vector<Material> wanted_;  // Those that have yet to be written.
  TableStore store_;
  std::uint64_t indexes_in_all_ = 0;
  std::atomic<std::uint64_t> indexes_done_ = 0;
};

}  // namespace

BuildResult build_tables(const BuildOptions& options) {
  assert(options.pieces >= kFewestPieces && options.pieces <= kMostPieces);
  BuildResult result;
  with_threads(options.threads, [&] { result = Builder(options).run(); });
  return result;
}

}  // namespace gamechip::checkers::endgame
