// Finding the folder of tables that a user means.
#include <algorithm>
#include <atomic>
#include <iostream>
#include <map>
#include <mutex>

#include "games/checkers/endgame/table_file.hpp"
#include "games/checkers/endgame/tables.hpp"
#include "support/environment.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::endgame {
namespace {

constexpr std::string_view kNoTables = "none";

void warn_of_table(const std::string& fault) {
  std::cerr << fmt::format("warning: {}; playing without it (see `gamechip solve checkers`)\n",
                           fault);
}

bool has_table_files(const std::filesystem::path& folder) {
  return std::ranges::any_of(Material::up_to(kMostPieces), [&](Material material) {
    return TableFile::exists(folder, material);
  });
}

/// As a build that was stopped may leave them.
void warn_of_gaps(const std::filesystem::path& folder, int pieces) {
  const std::vector<Material> all = Material::up_to(pieces);
  const auto absent = std::ranges::count_if(
      all, [&](Material material) { return !TableFile::exists(folder, material); });
  if (absent == 0) return;
  std::cerr << fmt::format(
      "warning: {} lacks {} of the {} tables of up to {} pieces (see `gamechip solve checkers`)\n",
      printable(folder.string()), absent, all.size(), pieces);
}

/// Having none in the usual place is usual, but a variable that names a place may be mistyped.
void warn_if_named(const std::filesystem::path& folder) {
  static std::atomic_flag warned;
  if (environment_variable("GAMECHIP_TABLES").empty() || warned.test_and_set()) return;
  std::cerr << fmt::format("warning: GAMECHIP_TABLES names {}, which has no endgame tables\n",
                           printable(folder.string()));
}

std::shared_ptr<const Tables> shared_tables(const std::filesystem::path& folder) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::weak_ptr<const Tables>> in_use;

  const std::lock_guard lock(mutex);
  std::error_code ignored;
  std::weak_ptr<const Tables>& known = in_use[std::filesystem::absolute(folder, ignored)];
  std::shared_ptr<const Tables> tables = known.lock();
  if (tables) return tables;
  known = tables = std::make_shared<const Tables>(folder, warn_of_table);
  warn_of_gaps(folder, tables->pieces());
  return tables;
}

}  // namespace

std::optional<std::filesystem::path> default_folder() {
  const std::string_view named = environment_variable("GAMECHIP_TABLES");
  if (equal_ignoring_case(named, kNoTables)) return std::nullopt;
  if (!named.empty()) return named;
  const std::filesystem::path data = data_folder();
  if (data.empty()) return std::nullopt;
  return data / "checkers-tables";
}

std::shared_ptr<const Tables> open_tables(std::string_view option) {
  if (equal_ignoring_case(option, kNoTables)) return nullptr;
  const std::optional<std::filesystem::path> folder = option.empty() ? default_folder() : option;
  if (!folder) return nullptr;
  if (!has_table_files(*folder)) {
    if (option.empty()) {
      warn_if_named(*folder);
      return nullptr;
    }
    throw InputError("there are no endgame tables in {}; `gamechip solve checkers` builds them",
                     printable(option));
  }
  std::shared_ptr<const Tables> tables = shared_tables(*folder);
  return tables->pieces() == 0 ? nullptr : tables;
}

}  // namespace gamechip::checkers::endgame
