#include "panel/protocol/routes.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "machines/registry/registry.hpp"
#include "panel/protocol/bench_messages.hpp"
#include "panel/protocol/messages.hpp"
#include "project/save_wiring.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

Response json_response(const Json& json, int status = 200) {
  return {.status = status, .body = to_line(json)};
}

void open_machine(Workspace& workspace, const Json& command) {
  const Machine& machine = find_machine(string_field(command, "machine"));
  std::map<std::string, std::string> changes;
  if (const Json* given = find_field(command, "settings")) {
    for (const auto& [name, json] : given->items()) {
      const std::string value = as_text(json, "a setting");
      if (!workspace.circuits().offers(machine, name, value)) {
        throw InputError("{} is not a choice for {}", quote(value), quote(name));
      }
      changes[name] = value;
    }
  }
  workspace.open(machine, changes);
}

void step(Workspace& workspace, const Json& command) {
  const std::string by = string_field(command, "by");
  if (by == "clock") return workspace.require_session().step_clock();
  if (by == "tick") return workspace.require_session().step_tick();
  if (by == "move") return workspace.require_game().step_move();
  const std::vector<std::string> sizes{"clock", "tick", "move"};
  throw InputError("{}", unknown_name("step", by, sizes));
}

void set_bounce(Workspace& workspace, const Json& command) {
  workspace.require_session().set_bounce(
      parse_duration(to_line(required_field(command, "ms")) + "ms"));
}

/// The handler for a request whose body is JSON, and whose answer is only a status.
template <void (*CarryOut)(Workspace&, const Json&)>
Response command(SharedWorkspace& shared, const Request& request) {
  const Json json = request.body.empty() ? Json::object() : parse_json(request.body);
  CarryOut(*shared.lock(), json);
  return {};
}

void operate(Workspace& workspace, const Json& json) {
  workspace.require_session().operate(string_field(json, "control"), bool_field(json, "on"));
}
void press_key(Workspace& workspace, const Json& json) {
  workspace.require_session().key(string_field(json, "part"), string_field(json, "key"),
                                  bool_field(json, "on"));
}
void type_text(Workspace& workspace, const Json& json) {
  workspace.require_session().board().type(string_field(json, "part"), string_field(json, "text"));
}
void power_cycle(Workspace& workspace, const Json& /*json*/) { workspace.power_cycle(); }
void save_wiring(Workspace& workspace, const Json& /*json*/) {
  if (workspace.project() == nullptr) throw Failure("only a project has a wiring to save");
  project::save_wiring(workspace.project()->project());
}
void act(Workspace& workspace, const Json& json) {
  GameSession& game = workspace.require_game();
  const std::string action = string_field(json, "action");
  if (find_field(json, "generation") != nullptr &&
      std::cmp_not_equal(unsigned_field(json, "generation"), workspace.generation())) {
    throw Failure("that move was for the game that was on the board before");
  }
  const bool may_wait = find_field(json, "queue") != nullptr && bool_field(json, "queue");
  if (game.busy() && !may_wait) throw Failure("the last move is still being pressed");
  game.act(action);
}
void set_shown(Workspace& workspace, const Json& json) {
  workspace.viewers().set_shows_board(string_field(json, "page"), bool_field(json, "on"));
}
void ask_for_hint(Workspace& workspace, const Json& /*json*/) {
  workspace.require_game().ask_for_hint();
}
void set_paused(Workspace& workspace, const Json& json) {
  workspace.require_session().set_paused(bool_field(json, "on"));
}
void set_auto_continue(Workspace& workspace, const Json& json) {
  workspace.require_game().set_auto_continue(bool_field(json, "on"));
}

LineReader uploaded_file(const Request& request) {
  const std::string name = request.parameter("name");
  return LineReader::from_text(request.body, name.empty() ? "the file" : quote(name));
}

Response list_file(SharedWorkspace& /*shared*/, const Request& request) {
  LineReader file = uploaded_file(request);
  return json_response(games_message(list_games(file)));
}

Response load_game(SharedWorkspace& shared, const Request& request) {
  const std::string text = request.parameter("number");
  const std::uint64_t number = text.empty() ? 1 : parse_unsigned(text).value_or(0);
  if (number == 0) throw InputError("{} is not the number of a game; the first is 1", quote(text));
  LineReader file = uploaded_file(request);
  const ChosenGame game = read_game(file, number);
  return json_response({{"message", shared.lock()->load(game)}});
}

Response undo(SharedWorkspace& shared, const Request& /*request*/) {
  return json_response({{"message", shared.lock()->undo()}});
}

Response resume(SharedWorkspace& shared, const Request& request) {
  const std::uint64_t id = unsigned_field(parse_json(request.body), "id");
  return json_response({{"message", shared.lock()->resume(id)}});
}

Response save_game(SharedWorkspace& shared, const Request& /*request*/) {
  const SavedGame game = shared.lock()->save();
  return {200, "text/plain; charset=utf-8", game.text, game.file_name};
}

Response whole_state(SharedWorkspace& shared, const Request& /*request*/) {
  const auto workspace = shared.lock();
  Json state = machine_message(*workspace);
  state["earlier"] = earlier_message(*workspace);
  if (const session::Session* session = workspace->session()) {
    state["frame"] = frame_message(*session);
    state["guide"] = guide_message(*workspace);
    state.update(circuits_message(*workspace));
    state["signals"] = signals_message(*session);
  }
  return json_response(state);
}

double seconds_in(const std::string& text) {
  const Json seconds = parse_json(text);
  if (!seconds.is_number() || seconds.get<double>() < 0) {
    throw InputError("{} is not a number of seconds", quote(text));
  }
  return seconds;
}

/// A time in seconds, or `now` if it is left out or is still to come.
Duration time_so_far(const std::string& text, Duration now) {
  if (text.empty() || seconds_in(text) >= in_seconds(now)) return now;
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds_in(text)));
}

/// A bench's times may be finer than a Duration.
Json bench_waves(const testbench::Run& run, std::span<const std::uint32_t> probes,
                 const Request& request) {
  std::string span = request.parameter("span");
  if (span.ends_with('s')) span.pop_back();
  const std::string end = request.parameter("end");
  return waves_message(run, probes, seconds_in(span),
                       end.empty() ? run.dump.seconds(run.dump.end) : seconds_in(end));
}

Response waves(SharedWorkspace& shared, const Request& request) {
  constexpr std::size_t kMostWaves = 64;
  const std::string list = request.parameter("probes");
  std::vector<std::uint32_t> probes;
  for (const std::string_view id : split(list, ',')) {
    const auto number = parse_unsigned(id);
    if (!number || *number > UINT32_MAX || probes.size() == kMostWaves) {
      throw InputError("\"probes\" must list 1 to {} ids, as in 0,4,5", kMostWaves);
    }
    probes.push_back(static_cast<std::uint32_t>(*number));
  }
  const Json message = [&] {
    const auto workspace = shared.lock();
    if (const BenchView* bench = workspace->bench())
      return bench_waves(bench->run(), probes, request);
    session::Session& session = workspace->require_session();
    return waves_message(session, probes, parse_duration(request.parameter("span")),
                         time_so_far(request.parameter("end"), session.board().now()));
  }();
  return json_response(message);
}

Response trace(SharedWorkspace& shared, const Request& request) {
  const auto workspace = shared.lock();
  if (const BenchView* bench = workspace->bench();
      bench != nullptr && request.path.ends_with(".vcd"))
    return {200, "application/octet-stream", *bench->run().vcd, bench->run().top + ".vcd"};
  const std::string top = workspace->design_name();
  // A top module's name may hold any character.
  std::string name = top;
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  name += request.path.substr(request.path.rfind('.'));
  const TemporaryFolder folder;
  workspace->require_session().waves().write_trace(folder.path() / name, top);
  return {200, "application/octet-stream", folder.read(name), name};
}

struct Screen {
  std::shared_ptr<const sim::Picture> picture;
  sim::Place view;
};

Screen find_screen(const Workspace& workspace, const Request& request) {
  const sim::Board& board = workspace.require_session().board();
  const auto& [part, device] = *board.locate(request.parameter("part")).mounted;
  auto picture = device->look(board.now()).picture;
  if (!picture) throw Failure("{} has no picture", part.name);
  return {std::move(picture), part.view};
}

Response picture_png(SharedWorkspace& shared, const Request& request) {
  const auto [picture, view] = find_screen(*shared.lock(), request);
  return {200, "image/png", sim::to_png(view.width > 0 ? sim::crop(*picture, view) : *picture)};
}

/// The body has red, green, blue and one more byte for each pixel, as a canvas gives them.
Response show_picture(SharedWorkspace& shared, const Request& request) {
  const std::uint64_t width = parse_unsigned(request.parameter("width")).value_or(0);
  const std::size_t pixels = request.body.size() / 4;
  if (width == 0 || width > pixels || request.body.size() % (4 * width) != 0)
    throw InputError("a picture needs a \"width\", and whole rows of four bytes a pixel");
  sim::Picture picture(static_cast<int>(width), static_cast<int>(pixels / width));
  for (std::size_t at = 0; at < request.body.size(); ++at) {
    sim::Colour& colour = picture.pixels[at / 4];
    if (at % 4 != 3) colour = colour << 8 | static_cast<std::uint8_t>(request.body[at]);
  }
  const auto workspace = shared.lock();
  const sim::Board& board = workspace->require_session().board();
  board.locate(request.parameter("part")).mounted->device->point_at(std::move(picture));
  return {};
}

struct Route {
  std::string_view method;
  std::string_view path;
  Response (*handle)(SharedWorkspace&, const Request&);
};

constexpr std::array kRoutes{
    Route{"POST", "/api/open", command<open_machine>},
    Route{"POST", "/api/operate", command<operate>},
    Route{"POST", "/api/key", command<press_key>},
    Route{"POST", "/api/type", command<type_text>},
    Route{"POST", "/api/power", command<power_cycle>},
    Route{"POST", "/api/save-wiring", command<save_wiring>},
    Route{"POST", "/api/act", command<act>},
    Route{"POST", "/api/hint", command<ask_for_hint>},
    Route{"POST", "/api/pause", command<set_paused>},
    Route{"POST", "/api/step", command<step>},
    Route{"POST", "/api/auto-continue", command<set_auto_continue>},
    Route{"POST", "/api/bounce", command<set_bounce>},
    Route{"POST", "/api/shown", command<set_shown>},
    Route{"POST", "/api/camera", show_picture},
    Route{"POST", "/api/undo", undo},
    Route{"POST", "/api/resume", resume},
    Route{"POST", "/api/games", list_file},
    Route{"POST", "/api/game", load_game},
    Route{"GET", "/api/game", save_game},
    Route{"GET", "/api/state", whole_state},
    Route{"GET", "/api/picture.png", picture_png},
    Route{"GET", "/api/waves", waves},
    Route{"GET", "/api/trace.vcd", trace},
    Route{"GET", "/api/trace.fst", trace},
};

}  // namespace

Response respond(SharedWorkspace& shared, const Request& request) try {
  for (const Route& route : kRoutes) {
    if (route.method == request.method && route.path == request.path) {
      return route.handle(shared, request);
    }
  }
  const bool path_exists = std::ranges::count(kRoutes, request.path, &Route::path) > 0;
  return json_response({{"error", path_exists ? "wrong method" : "not found"}},
                       path_exists ? 405 : 404);
} catch (const Error& error) {
  return json_response({{"error", error.what()}},
                       error.status() == ExitStatus::kFailure ? 409 : 400);
}

}  // namespace gamechip::panel
