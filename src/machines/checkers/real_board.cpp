#include "machines/checkers/real_board.hpp"

#include "machines/stroke.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

constexpr Duration kPicturePeriod = 100ms;
/// For the buttons to be pressed, before the board is compared with the game again.
constexpr Duration kTimeToEnter = 500ms;
constexpr Duration kLongestGap = 2s;

constexpr int kDrawnWidth = 640;
constexpr int kDrawnHeight = 480;

Point middle_of(Stroke::Point pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }

}  // namespace

RealBoard::RealBoard(Chip& chip, const Host& host, std::unique_ptr<sim::Circuit> block)
    : chip_(chip),
      host_(host),
      camera_(dynamic_cast<devices::Camera&>(*chip.board().locate("CAMERA").mounted->device)),
      block_(std::move(block)),
      table_(kDrawnCorners),
      watcher_({}) {}

Duration RealBoard::update(Duration now) {
  if (now < next_look_) return next_look_;
  next_look_ = now + kPicturePeriod;
  if (game_number_ != host_.games_begun() || seating() != watcher_.seating()) start_again();

  if (!is_live_ && camera_.picture() && camera_.picture()->serial != drawn_serial_) {
    is_live_ = true;
    start_again();
  }
  if (!is_live_) draw();
  // A live picture counts once, since a camera that has stalled is no board at rest.
  const bool is_new = camera_.picture()->serial != measured_serial_;
  if (is_new) measure();
  if (is_new || !is_live_) {
    last_picture_ = now;
    watch(now);
  } else if (now - last_picture_ > kLongestGap) {
    blindness_ = "the camera sends no pictures";
  }
  return next_look_;
}

bool RealBoard::act(std::string_view action) {
  constexpr std::string_view kCorners = "corners ";
  if (const std::optional<Stroke> drag = Stroke::from_action(action, "drag")) {
    table_.drag(middle_of(drag->from), middle_of(drag->to));
  } else if (action == kArrange) {
    table_.arrange(host_.game().position(), host_.person(), !is_projected());
  } else if (action == kUseDrawnTable) {
    drawn_serial_ = camera_.picture() ? camera_.picture()->serial : 0;
    if (std::exchange(is_live_, false)) start_again();
  } else if (action.starts_with(kCorners)) {
    marked_ = Perspective(parse_corners(action.substr(kCorners.size())));
    start_again();
  } else if (action == kLearn) {
    start_again();
  } else {
    return false;
  }
  must_draw_ = true;
  return true;
}

void RealBoard::start_again() {
  game_number_ = host_.games_begun();
  watcher_ = MoveWatcher(seating());
  table_.arrange(host_.game().position(), host_.person(), !is_projected());
  must_draw_ = true;
  move_.reset();
}

Seating RealBoard::seating() const { return {host_.person(), chip_.net("projector") != 0}; }

void RealBoard::draw() {
  const auto projection = is_projected() ? chip_.board().picture() : nullptr;
  if (!std::exchange(must_draw_, false) && projection == table_.projection) return;
  table_.projection = projection;
  camera_.point_at(table_.draw(kDrawnWidth, kDrawnHeight));
  drawn_serial_ = camera_.picture()->serial;
}

void RealBoard::measure() {
  const sim::Picture& picture = *camera_.picture();
  measured_serial_ = picture.serial;
  patches_.reset();
  blindness_.clear();
  try {
    if (is_live_ && !marked_) throw Failure("the board's four corners have not been marked");
    const SampleList list(is_live_ ? *marked_ : table_.perspective, picture.width, picture.height);
    patches_ = list.patches(block_.measure(list, picture));
  } catch (const Error& error) {
    blindness_ = error.what();
  }
}

void RealBoard::watch(Duration now) {
  if (!patches_ || chip_.state() != State::kPerson || chip_.edited()) return;
  move_ = watcher_.look(*patches_, host_.game(), now);
  if (move_) next_look_ = now + kTimeToEnter;
}

}  // namespace gamechip::checkers
