#include "machines/checkers/probes.hpp"

namespace gamechip::checkers {
namespace {

using Rows = std::initializer_list<sim::ProbeRow>;
using enum sim::Radix;

const Rows kPinRows{
    {"arrows", "UP, DOWN, LEFT and RIGHT, bounce and all"},
    {"pieces", "Buttons 2, 1 and 0"},
    {"commands", "ENTER, BACK and RESET"},
    {"sw", "WHITE, BLITZ and UNTIMED"},
    {"turn", "The LEDs: the person is to move, the computer is"},
    {"usb_txe_n", "TXE#: low while the FIFO has room"},
    {"usb_wr", "WR: the FIFO takes a byte as it falls"},
    {"usb_data_out", "That byte", kHex},
    {"usb_rxf_n", "RXF#: low while the FIFO has a byte"},
    {"usb_rd_n", "RD#: low to read it"},
};

const Rows kControllerRows{
    {"state", "The state", kDecimal},
    {"person_is_white", "The side that the person took at reset"},
    {"person_to_move", "Whose move it is"},
    {"outcome", "For the person: 0 playing, 1 won, 2 lost, 3 drawn", kDecimal},
    {"timed_out", "A clock ended the game"},
};

const Rows kButtonRows{
    {"held", "UP, DOWN, LEFT and RIGHT, debounced", kBinary, "level[6:3]"},
    {"moves", "The same, collected into pulses", kBinary, "pulses[6:3]"},
    {"put", "The pulses of buttons 2, 1 and 0"},
    {"enter", "ENTER has just been pressed"},
    {"back", "BACK has just been pressed"},
    {"reset_button", "RESET, debounced"},
};

const Rows kBoardRows{
    {"selector_x", "The selector's column", kDecimal},
    {"selector_y", "The selector's row", kDecimal},
    {"highlight_on", "The display shows the selector"},
    {"board_top", "Rows 0 to 3, a digit to a square, the first on the right", kOctal,
     "board[47:0]"},
    {"board_bottom", "Rows 4 to 7", kOctal, "board[95:48]"},
    {"edited", "The board has changed since the host sent it"},
};

const Rows kClockRows{
    {"timed", "The clocks are in use"},
    {"person_time", "The person's minutes and seconds", kHex},
    {"computer_time", "The computer's", kHex},
    {"expired", "The side that is thinking has no time left"},
};

const Rows kUsbWriteRows{
    {"request", "1 new game, 2 judge, 3 move, 4 take back, 5 time up", kDecimal},
    {"sequence_number", "The number of the request", kDecimal},
    {"phase", "0 flag, 1 body, 2 CRC, 3 flag, 4 pause", kDecimal, "usb_write.phase_q"},
    {"request_crc", "The CRC register at the end of the body", kHex},
};

const Rows kUsbReadRows{
    {"rx_data", "The last byte", kHex},
    {"count", "The bytes of this frame so far", kDecimal, "usb_read.count_q"},
    {"crc", "Their CRC register: DEBB20E3 at the end of a good frame", kHex, "usb_read.crc_q"},
    {"answered", "A good answer has just ended"},
    {"no_host", "A request has gone unheard for a second"},
    {"showing", "The display has the answer's text"},
};

const Rows kRefereeRows{
    {"step",
     "2 awaits a move, 3 stores it, 4 and 5 look for a repeat, 8 looks for a reply, 10 answers",
     kDecimal, "referee.step_q"},
    {"back", "The board that it reads, in plies before the present", kSigned, "referee.back_q"},
    {"engine_search", "What it asks: 0 classic, 1 best, 3 find a move", kDecimal},
    {"engine_start", "It asks now"},
};

const Rows kEngineRows{
    {"busy", "The engine is searching"},
    {"horizon", "The plies of the deepest search that has given a move", kDecimal},
    {"value", "That move's score, in hundredths of a man", kSigned},
    {"positions", "How many it has searched", kDecimal},
    {"search_state", "0 idle, 1 look, 2 hop, 3 land, 4 back, 5 judge, 6 deepen", kDecimal,
     "state_q"},
    {"height", "The frames on the stack", kDecimal, "height_q"},
    {"ply", "The moves from the root to this frame", kDecimal},
    {"alpha", "What the side to move there is sure of", kSigned},
    {"beta", "The most that the other side will allow it", kSigned},
};

sim::StateDiagram controller_diagram(const sim::Circuit& core) {
  return {.present = core.signal("state"),
          .states = {{0, "Reset", 0, 0},
                     {1, "New game", 1, 0},
                     {2, "Person", 1, 1},
                     {3, "Judge", 2, 1},
                     {4, "Computer", 2, 0},
                     {5, "Take back", 0, 1},
                     {6, "Time up", 3, 0},
                     {7, "Over", 3, 1}},
          .transitions = {{0, 1, "released"},
                          {1, 2, "Black"},
                          {1, 4, "White"},
                          {2, 3, "enter"},
                          {3, 2, "illegal"},
                          {3, 4, "legal"},
                          {4, 2, "moved"},
                          {2, 5, "back"},
                          {5, 2, "answered"},
                          {3, 7, "ended"},
                          {4, 7, "ended"},
                          {4, 6, "expired"},
                          {2, 6, "expired"},
                          {6, 7, "answered"},
                          {7, 5, "back"}}};
}

}  // namespace

sim::Inspector inspect_chip(const sim::Circuit& core) {
  const auto block = [&](const char* name, const char* title, const Rows& rows) {
    return sim::Block{name, title, sim::find_probes(core, rows)};
  };
  return {.diagram = controller_diagram(core),
          .blocks = {block("pins", "Pins", kPinRows),
                     block("controller", "Controller", kControllerRows),
                     block("buttons", "Debouncer and button collector", kButtonRows),
                     block("board", "Board and selector", kBoardRows),
                     block("game_clock", "Game clock", kClockRows),
                     block("usb_write", "USB write", kUsbWriteRows),
                     block("usb_read", "USB read", kUsbReadRows)},
          .tick = core.signal("tick"),
          .tick_name = "tick"};
}

void inspect_search(const sim::Circuit& core, const sim::Circuit& engine,
                    sim::Inspector& inspector) {
  std::erase_if(inspector.blocks,
                [](const sim::Block& block) { return block.name.starts_with("usb_"); });
  inspector.blocks.insert(inspector.blocks.begin(),
                          {{"engine", "Engine", sim::find_probes(engine, kEngineRows)},
                           {"referee", "Referee", sim::find_probes(core, kRefereeRows)}});
}

}  // namespace gamechip::checkers
