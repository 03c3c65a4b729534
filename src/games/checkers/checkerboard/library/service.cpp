#include "games/checkers/checkerboard/library/service.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "games/checkers/checkerboard/boards.hpp"
#include "games/checkers/engine/players.hpp"
#include "games/checkers/movegen.hpp"
#include "support/formats/json.hpp"

namespace gamechip::checkers::checkerboard {
namespace {

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text = trim(text.substr(word.size()));
  return word;
}

/// The interface has only a flag, so someone has to keep looking at it.
std::jthread watch(int& play_now, std::stop_source& search) {
  return std::jthread([&](const std::stop_token& done) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!done.stop_requested() && std::atomic_ref(play_now).load() == 0)
      never.wait_for(lock, done, std::chrono::milliseconds(20), [] { return false; });
    search.request_stop();
  });
}

Claim claim_of(const Json& details) {
  if (details.contains("wins_in")) return kWin;
  return details.contains("loses_in") ? kLoss : kUnknown;
}

std::string status_of(const Json& details) {
  std::string status =
      details.contains("table_fault") ? details.at("table_fault").get<std::string>() + "; " : "";
  status += fmt::format("score {}, depth {}, {} nodes:", to_line(details.at("score")),
                        to_line(details.at("depth")), to_line(details.at("nodes")));
  for (const Json& move : details.at("main_line")) status += " " + move.get<std::string>();
  return status;
}

bool is_allowed(std::string_view name, std::string_view value) {
  if (name == "dbpath") return value.find(',') == std::string_view::npos;
  const std::optional<std::uint64_t> number = parse_unsigned(value);
  if (!number || name == "enable_wld") return number.has_value();
  const std::uint64_t most = name == "hashsize" ? kMostHashMegabytes : kMostThreads;
  return *number >= 1 && *number <= most;
}

bool ends_with(std::span<const Position> whole, std::span<const Position> end) {
  return whole.size() >= end.size() && std::ranges::equal(whole.last(end.size()), end);
}

}  // namespace

std::optional<std::string> Service::command(std::string_view text) {
  text = trim(text);
  const std::string verb = to_lower(take_word(text));
  const std::string name = to_lower(take_word(text));
  if (verb == "name") return "gamechip " GAMECHIP_VERSION;
  if (verb == "about") return "The player `best` of gamechip " GAMECHIP_VERSION;
  const std::lock_guard lock(mutex_);
  if (verb == "set") return set(name, text);
  if (verb != "get") return {};
  if (name == "protocolversion") return "2";
  if (name == "gametype") return std::to_string(kEnglishDraughts);
  if (settings_.contains(name)) return settings_.at(name);
  return {};
}

std::optional<std::string> Service::set(const std::string& name, std::string_view value) {
  if (name == "gamehist") {
    told_history_ = read_history(value);
    return "";
  }
  if (!settings_.contains(name)) return {};
  if (!is_allowed(name, value)) throw InputError("{} cannot be {}", name, quote(value));
  settings_[name] = value;
  return fmt::format("{} is {}", name, value);
}

void Service::make_player(const Settings& settings) {
  const auto best = [&](std::string_view tables) {
    // Each move has an allowance, so this time is never reached.
    return players().make(
        PlayerSpec(fmt::format("best,time=1440min,hash={},threads={},tables={}",
                               settings.at("hashsize"), settings.at("searchthreads"), tables)));
  };
  player_.reset();
  why_no_tables_.clear();
  try {
    player_ = best(settings.at("enable_wld") == "0" ? "none" : settings.at("dbpath"));
  } catch (const InputError& error) {
    why_no_tables_ = fmt::format("{}; ", error.what());
    player_ = best("none");
  }
  player_->new_game(0);
  player_settings_ = settings;
}

/// A command has room for only the last moves, so the game that was followed may know more.
void Service::follow(const Position& position, bool new_game, std::optional<Game> told) {
  const auto lead_to_position = [&](Game& game) {
    if (game.position() == position) return;
    if (const std::optional<Move> move = move_between(game.position(), position))
      game.play(*move);
    else
      game = Game(position);
  };
  if (new_game) game_ = Game(position);
  lead_to_position(game_);
  if (!told) return;
  lead_to_position(*told);
  if (!ends_with(game_.since_progress(), told->since_progress())) game_ = std::move(*told);
}

Service::Answer Service::think(const Position& position, Duration time, bool new_game,
                               int& play_now) {
  if (legal_moves(position).empty()) return {.status = "no legal move"};
  std::unique_lock lock(mutex_);
  const Settings settings = settings_;
  follow(position, new_game, std::exchange(told_history_, std::nullopt));
  lock.unlock();

  if (!player_ || settings != player_settings_) {
    make_player(settings);
  } else if (new_game) {
    player_->new_game(0);
  }

  std::stop_source search;
  const std::jthread watcher = watch(play_now, search);
  player_->set_stop_token(search.get_token());
  player_->hurry(time);
  const Move move = player_->choose(game_);
  game_.play(move);

  Json details = Json::object();
  player_->explain(details);
  return {move, claim_of(details), why_no_tables_ + status_of(details)};
}

}  // namespace gamechip::checkers::checkerboard
