#include "machines/checkers/see_command.hpp"

#include "devices/photograph/photograph.hpp"
#include "games/checkers/fen.hpp"
#include "games/checkers/game.hpp"
#include "games/checkers/pdn/pdn.hpp"
#include "machines/checkers/camera/board_reader.hpp"
#include "machines/checkers/camera/camera_block.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/file_roles.hpp"
#include "support/formats/json.hpp"

namespace gamechip::checkers {
namespace {

/// A game, as far as the pictures so far show it.
class PicturedGame {
 public:
  PicturedGame(const Position& start, const Corners& corners) : game_(start), corners_(corners) {}

  const Game& game() const { return game_; }

  /// The next picture's `fen` and any `move`, or its `error`.
  Json add(const devices::Photograph& photograph) {
    const Patches patches = measure(photograph);
    if (!reader_) reader_.emplace(patches, game_.position(), Seating{});
    const Reading reading = reader_->read(patches, game_.position());
    if (!reading.reason.empty()) return {{"error", reading.reason}};

    reader_->accept(patches, game_.position(), reading);
    if (reading.kind == Reading::Kind::kPosition) return game_.state();
    game_.play(reading.move);
    return {{"fen", to_fen(game_.position())}, {"move", to_string(reading.move)}};
  }

 private:
  Patches measure(const devices::Photograph& photograph) {
    const std::string size = fmt::format("{}x{}", photograph.width, photograph.height);
    if (size_.empty()) size_ = size;
    if (size != size_)
      throw InputError("it is {} and the first is {}, so the corners cannot fit both", size, size_);
    const sim::Picture& picture = photograph.picture;
    const SampleList list(Perspective(shrunk(corners_, photograph.scale)), picture.width,
                          picture.height);
    return list.patches(block_.measure(list, picture));
  }

  Game game_;
  Corners corners_;
  std::string size_;
  CameraBlock block_;
  std::optional<BoardReader> reader_;
};

std::string describe_picture(const Json& line) {
  const std::string image = line["image"];
  if (line.contains("error"))
    return fmt::format("{}: no legal position: {}", image, string_field(line, "error"));
  return fmt::format("{}: {:<9} {}", image, line.value("move", "no move"),
                     string_field(line, "fen"));
}

ExitStatus see(const Arguments& arguments, const Console& console) {
  FileRoles(arguments).reads({"IMAGE"}).writes({"--out"});
  const Corners corners = parse_corners(arguments.text("--corners"));
  PicturedGame pictured(
      arguments.has("--fen") ? parse_fen(arguments.text("--fen")) : Position::start(), corners);
  ExitStatus status = ExitStatus::kSuccess;
  const auto print = [&](const std::string& image, const Json& seen) {
    Json line{{"image", image}};
    line.update(seen);
    if (line.contains("error")) status = ExitStatus::kFailure;
    arguments.json() ? console.print_json(line) : console.print(describe_picture(line));
  };

  std::string no_start;
  for (const std::string& image : arguments.texts("IMAGE")) {
    const devices::Photograph photograph = devices::read_photograph(image);
    try {
      print(image, no_start.empty() ? pictured.add(photograph) : Json{{"error", no_start}});
    } catch (const InputError& error) {
      throw InputError("{}: {}", image, error.what());
    } catch (const Failure& failure) {
      no_start = fmt::format("the first picture does not show the start: {}", failure.what());
      print(image, {{"error", no_start}});
    }
  }

  if (arguments.has("--out") && no_start.empty())
    write_atomically(arguments.text("--out"), write_pdn(to_pdn(pictured.game())));
  return status;
}

}  // namespace

Command see_command() {
  return {
      "see",
      "Read a game of checkers from pictures of a board",
      {{.name = "IMAGE",
        .help = "The pictures in order, such as PNG or JPEG files; the first shows the start",
        .required = true,
        .repeated = true},
       {.name = "--corners",
        .value = "X,Y,...",
        .help = "The board's four corners in pixels, clockwise from the far left as Black sees it",
        .required = true},
       {"--fen", "FEN", "The position in the first picture, if it is not the usual start"},
       {"--out", "FILE", "Write the game as PDN"},
       json_flag()},
      {"see move-*.jpg --corners 210,95,1050,90,1180,870,80,880 --out game.pdn"},
      see};
}

}  // namespace gamechip::checkers
