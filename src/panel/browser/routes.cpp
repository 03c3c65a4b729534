#include "panel/browser/routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "machines/registry/registry.hpp"
#include "panel/browser/messages.hpp"
#include "support/embedded_file.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip {
std::span<const EmbeddedFile> page_files();
}

namespace gamechip::panel {
namespace {

HttpResponse json_response(const Json& json, int status = 200) {
  return {.status = status, .body = to_line(json)};
}

HttpResponse error_response(const Error& error) {
  return json_response({{"error", error.what()}},
                       error.status() == ExitStatus::kFailure ? 409 : 400);
}

/// For a request that needs nothing of the desk.
DeskWork ready(HttpResponse response) {
  return [response = std::move(response)](Desk& /*desk*/) { return response; };
}

/// For a request whose whole work is at the desk.
template <HttpResponse (*Respond)(Desk&, const HttpRequest&)>
DeskWork at_desk(const HttpRequest& request) {
  return [&request](Desk& desk) { return Respond(desk, request); };
}

void open_machine(Desk& desk, const Json& command) {
  const Machine& machine = find_machine(string_field(command, "machine"));
  std::map<std::string, std::string> changes;
  if (const Json* given = find_field(command, "settings")) {
    for (const auto& [name, json] : given->items()) {
      const std::string value = as_text(json, "a setting");
      if (!desk.circuits().offers(machine, name, value)) {
        throw InputError("{} is not a choice for {}", quote(value), quote(name));
      }
      changes[name] = value;
    }
  }
  desk.open(machine, changes);
}

void step(Desk& desk, const Json& command) {
  const std::vector<std::string> sizes{"clock", "tick", "move"};
  const std::string by = string_field(command, "by");
  const auto size = std::ranges::find(sizes, by);
  if (size == sizes.end()) throw InputError("{}", unknown_name("step", by, sizes));
  desk.require_session().step(static_cast<StepSize>(size - sizes.begin()));
}

void set_bounce(Desk& desk, const Json& command) {
  desk.require_session().set_bounce(parse_duration(to_line(required_field(command, "ms")) + "ms"));
}

template <void (*Carry)(Desk&, const Json&)>
DeskWork command(const HttpRequest& request) {
  return [&request](Desk& desk) {
    Carry(desk, request.body.empty() ? Json::object() : parse_json(request.body));
    return HttpResponse{};
  };
}

void operate(Desk& desk, const Json& json) {
  desk.require_session().operate(string_field(json, "control"), bool_field(json, "on"));
}
void act(Desk& desk, const Json& json) {
  Session& session = desk.require_session();
  const std::string action = string_field(json, "action");
  if (find_field(json, "generation") != nullptr &&
      std::cmp_not_equal(unsigned_field(json, "generation"), desk.generation())) {
    throw Failure("that move was for the game that was on the board before");
  }
  const bool may_wait = find_field(json, "queue") != nullptr && bool_field(json, "queue");
  if (session.busy() && !may_wait) throw Failure("the last move is still being pressed");
  session.act(action);
}
void set_shown(Desk& desk, const Json& json) {
  desk.viewers().set_shows_board(string_field(json, "page"), bool_field(json, "on"));
}
void ask_for_hint(Desk& desk, const Json& /*json*/) { desk.require_session().ask_for_hint(); }
void set_paused(Desk& desk, const Json& json) {
  desk.require_session().set_paused(bool_field(json, "on"));
}
void set_auto_continue(Desk& desk, const Json& json) {
  desk.require_session().set_auto_continue(bool_field(json, "on"));
}

LineReader uploaded_file(const HttpRequest& request) {
  const std::string name = request.parameter("name");
  return LineReader::from_text(request.body, name.empty() ? "the file" : quote(name));
}

DeskWork list_file(const HttpRequest& request) {
  LineReader file = uploaded_file(request);
  return ready(json_response(games_message(list_games(file))));
}

DeskWork load_game(const HttpRequest& request) {
  const std::string text = request.parameter("number");
  const std::uint64_t number = text.empty() ? 1 : parse_unsigned(text).value_or(0);
  if (number == 0) throw InputError("{} is not the number of a game; the first is 1", quote(text));
  LineReader file = uploaded_file(request);
  return [game = read_game(file, number)](Desk& desk) {
    return json_response({{"message", desk.load(game)}});
  };
}

HttpResponse undo(Desk& desk, const HttpRequest& /*request*/) {
  return json_response({{"message", desk.undo()}});
}

HttpResponse resume(Desk& desk, const HttpRequest& request) {
  return json_response({{"message", desk.resume(unsigned_field(parse_json(request.body), "id"))}});
}

HttpResponse save_game(Desk& desk, const HttpRequest& /*request*/) {
  const SavedGame game = desk.save();
  return {200, "text/plain; charset=utf-8", game.text, game.file_name};
}

HttpResponse whole_state(Desk& desk, const HttpRequest& /*request*/) {
  Json state = machine_message(desk);
  state["earlier"] = earlier_message(desk);
  if (const Session* session = desk.session()) {
    state["frame"] = frame_message(*session);
    state["guide"] = guide_message(*session);
    state.update(circuits_message(desk));
    state["signals"] = signals_message(*session);
  }
  return json_response(state);
}

/// A time in seconds, or `now` if it is left out or is still to come.
Duration time_so_far(const std::string& text, Duration now) {
  if (text.empty()) return now;
  const Json seconds = parse_json(text);
  if (!seconds.is_number() || seconds.get<double>() < 0) {
    throw InputError("{} is not a number of seconds", quote(text));
  }
  if (seconds.get<double>() >= in_seconds(now)) return now;
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds.get<double>()));
}

HttpResponse waves(Desk& desk, const HttpRequest& request) {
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
  const Duration span = parse_duration(request.parameter("span"));
  Session& session = desk.require_session();
  const Duration end = time_so_far(request.parameter("end"), session.board().now());
  return json_response(waves_message(session, probes, span, end));
}

HttpResponse trace(Desk& desk, const HttpRequest& request) {
  Session& session = desk.require_session();
  const std::string name =
      fmt::format("{}{}", session.machine().name(), request.path.substr(request.path.rfind('.')));
  const TemporaryFolder folder;
  session.write_trace(folder.path() / name);
  return {200, "application/octet-stream", folder.read(name), name};
}

HttpResponse picture(Desk& desk, const HttpRequest& request) {
  const sim::Board& board = desk.require_session().board();
  const sim::Board::Mounted& screen = *board.locate(request.parameter("part")).mounted;
  const auto shown = screen.device->look(board.now()).picture;
  if (!shown) throw Failure("{} has no picture", screen.part.name);
  return {200, "image/png", sim::to_png(sim::crop(*shown, screen.part.view))};
}

struct Route {
  std::string_view method;
  std::string_view path;
  DeskWork (*begin)(const HttpRequest&);
};

constexpr std::array kRoutes{
    Route{"POST", "/api/open", command<open_machine>},
    Route{"POST", "/api/operate", command<operate>},
    Route{"POST", "/api/act", command<act>},
    Route{"POST", "/api/hint", command<ask_for_hint>},
    Route{"POST", "/api/pause", command<set_paused>},
    Route{"POST", "/api/step", command<step>},
    Route{"POST", "/api/auto-continue", command<set_auto_continue>},
    Route{"POST", "/api/bounce", command<set_bounce>},
    Route{"POST", "/api/shown", command<set_shown>},
    Route{"POST", "/api/undo", at_desk<undo>},
    Route{"POST", "/api/resume", at_desk<resume>},
    Route{"POST", "/api/games", list_file},
    Route{"POST", "/api/game", load_game},
    Route{"GET", "/api/game", at_desk<save_game>},
    Route{"GET", "/api/state", at_desk<whole_state>},
    Route{"GET", "/api/picture.png", at_desk<picture>},
    Route{"GET", "/api/waves", at_desk<waves>},
    Route{"GET", "/api/trace.vcd", at_desk<trace>},
    Route{"GET", "/api/trace.fst", at_desk<trace>},
};

std::optional<HttpResponse> page_file(std::string_view path) {
  const std::string_view name =
      path == "/" ? "index.html" : path.substr(std::min<size_t>(1, path.size()));
  const auto file = std::ranges::find(page_files(), name, &EmbeddedFile::name);
  if (file == page_files().end()) return std::nullopt;

  std::string_view type = "text/javascript";
  if (name.ends_with(".html")) type = "text/html";
  if (name.ends_with(".css")) type = "text/css";
  if (name.ends_with(".svg")) type = "image/svg+xml";
  return HttpResponse{200, fmt::format("{}; charset=utf-8", type), std::string(file->bytes)};
}

DeskWork begin_route(const HttpRequest& request) {
  const std::string_view method =
      request.method == "HEAD" ? std::string_view("GET") : request.method;
  if (method == "GET") {
    if (auto file = page_file(request.path)) return ready(*file);
  }
  for (const Route& each : kRoutes) {
    if (each.method == method && each.path == request.path) return each.begin(request);
  }
  const bool path_exists = std::ranges::count(kRoutes, request.path, &Route::path) > 0;
  return ready(json_response({{"error", path_exists ? "wrong method" : "not found"}},
                             path_exists ? 405 : 404));
}

}  // namespace

DeskWork route(const HttpRequest& request) try {
  return [work = begin_route(request)](Desk& desk) {
    try {
      return work(desk);
    } catch (const Error& error) {
      return error_response(error);
    }
  };
} catch (const Error& error) {
  return ready(error_response(error));
}

}  // namespace gamechip::panel
