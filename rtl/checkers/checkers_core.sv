// All of the checkers chip that runs on the system clock, but for the engine and the camera.
`default_nettype none

module checkers_core #(
    parameter int CLK_HZ = 27_000_000  // the clock, in Hz
) (
    input wire clk,  // the clock

    input  wire  [3:0] arrows,        // the buttons up, down, left, right
    input  wire  [2:0] pieces,        // buttons 2, 1 and 0: king, man, empty
    input  wire  [2:0] commands,      // the buttons enter, back, reset
    input  wire  [2:0] sw,            // the switches white, blitz, untimed; a new game reads them
    input  wire        sw_projector,  // the switch for the projector's picture
    output logic [1:0] turn,          // LEDs: the person is to move, the computer is

    // The character display.
    output logic [3:0] text_address,  // the column to write; 0 is on the left
    output logic [6:0] text_data,     // the character to write, in ASCII
    output logic       text_wr_n,     // the write strobe, active low

    // The FT245R.
    input  wire        usb_rxf_n,     // low while the FT245R has a byte to read
    input  wire        usb_txe_n,     // low while the FT245R has room for a byte
    input  wire  [7:0] usb_data_in,   // what is on the data pins
    output logic       usb_rd_n,      // the read strobe, active low
    output logic       usb_wr,        // the write strobe; the byte is taken as it falls
    output logic [7:0] usb_data_out,  // the byte to write
    output logic       usb_drive,     // usb_data_out is to be on the data pins

    // Playing with no host; see checkers_referee.
    input wire       solo,         // the referee answers the requests, and the link is silent
    input wire [1:0] solo_search,  // how the computer's moves are chosen: CLASSIC or BEST
    input wire [4:0] solo_depth,   // the plies of that search

    // The socket for checkers_engine.
    output logic        engine_reset,      // stop searching
    output logic        engine_start,      // begin at the end of this clock
    output logic [ 1:0] engine_search,     // a search_e
    output logic [ 4:0] engine_depth,      // the plies to search
    output logic [95:0] engine_position,   // the position_t to search
    output logic [95:0] engine_wanted,     // the position_t that FIND looks for
    input  wire         engine_busy,       // it has no answer yet
    input  wire  [95:0] engine_best,       // the position_t after the best move
    input  wire         engine_can_move,   // the position has a move
    input  wire         engine_found,      // one leads to engine_wanted
    input  wire         engine_must_jump,  // the moves are captures

    // The scene, for checkers_display.
    output logic [95:0] board,            // 32 squares of piece_e; the top left is lowest
    output logic [31:0] taken,            // the person's pieces that have just been captured
    output logic [ 2:0] selector_x,       // the selector's column, from 0 on the left
    output logic [ 2:0] selector_y,       // the selector's row, from 0 at the top
    output logic        highlight_on,     // show the selector
    output logic        person_is_white,  // the person plays White
    output logic        projector         // draw only what belongs on a real board
);
  localparam int TICK_HZ = 300;  // so contacts may bounce for up to 10 ms

  logic reset, tick;

  power_on_reset power_on (
      .clk  (clk),
      .reset(reset)
  );

  tick_divider #(
      .CLK_HZ (CLK_HZ),
      .TICK_HZ(TICK_HZ)
  ) divider (
      .clk  (clk),
      .reset(reset),
      .tick (tick)
  );

  // The buttons and switches.

  // verilator lint_off UNUSEDSIGNAL
  logic [13:0] level, rose, fell;
  // verilator lint_on UNUSEDSIGNAL
  logic [6:0] pulses;
  logic up, down, left, right, enter, back, reset_button;
  logic white_switch, blitz_switch, untimed_switch;
  logic [2:0] put;

  debouncer #(
      .WIDTH(14)
  ) contacts (
      .clk   (clk),
      .reset (reset),
      .sample(tick),
      .raw   ({sw_projector, sw, commands, arrows, pieces}),
      .level (level),
      .rose  (rose),
      .fell  (fell)
  );

  checkers_button_collector #(
      .WIDTH  (7),
      .TICK_HZ(TICK_HZ)
  ) collector (
      .clk    (clk),
      .tick   (tick),
      .down   (level[6:0]),
      .pressed(rose[6:0]),
      .pulses (pulses)
  );

  assign {up, down, left, right, put} = pulses;
  assign {enter, back} = rose[9:8];
  assign reset_button = level[7];
  assign {projector, white_switch, blitz_switch, untimed_switch} = level[13:10];

  // The game.

  logic [2:0] state;
  logic [1:0] outcome, answer_outcome;
  logic [7:0] request, sequence_number;
  logic [15:0] person_time, computer_time;
  logic [95:0] agreed, answer_board;
  logic new_game, person_to_move, edited, undo, timed, expired, timed_out;
  logic asking, fresh, answered, answer_person_to_move, no_host;

  assign new_game = state == checkers_pkg::RESET;
  assign highlight_on = state == checkers_pkg::PERSON;
  assign asking = request != checkers_pkg::NO_REQUEST;
  assign turn = {person_to_move, !person_to_move};

  checkers_controller controller (
      .clk                  (clk),
      .power_on             (reset),
      .tick                 (tick),
      .reset_button         (reset_button),
      .enter                (enter),
      .back                 (back),
      .white_switch         (white_switch),
      .edited               (edited),
      .expired              (expired),
      .answered             (answered),
      .answer_person_to_move(answer_person_to_move),
      .answer_outcome       (answer_outcome),
      .request              (request),
      .sequence_number      (sequence_number),
      .fresh                (fresh),
      .state                (state),
      .person_is_white      (person_is_white),
      .person_to_move       (person_to_move),
      .outcome              (outcome),
      .timed_out            (timed_out),
      .undo                 (undo)
  );

  checkers_board editor (
      .clk         (clk),
      .new_game    (new_game),
      .editing     (highlight_on),
      .up          (up),
      .down        (down),
      .left        (left),
      .right       (right),
      .put         (put),
      .undo        (undo),
      .answered    (answered),
      .answer_board(answer_board),
      .is_reply    (state == checkers_pkg::COMPUTER),
      .board       (board),
      .agreed      (agreed),
      .edited      (edited),
      .taken       (taken),
      .selector_x  (selector_x),
      .selector_y  (selector_y)
  );

  checkers_game_clock #(
      .TICK_HZ(TICK_HZ)
  ) game_clock (
      .clk            (clk),
      .tick           (tick),
      .new_game       (new_game),
      .blitz_switch   (blitz_switch),
      .untimed_switch (untimed_switch),
      .person_thinks  (highlight_on),
      .computer_thinks(state == checkers_pkg::COMPUTER),
      .timed          (timed),
      .person_time    (person_time),
      .computer_time  (computer_time),
      .expired        (expired)
  );

  // The answers, which come from the host or from the referee.

  typedef struct packed {
    logic        valid;
    logic        person_to_move;
    logic [1:0]  outcome;
    logic [95:0] board;
    logic [6:0]  text_length;
    logic        text_write;
    logic [6:0]  text_index;
    logic [6:0]  text_character;
  } answer_t;

  answer_t hosts, referees;
  logic text_write;
  logic [6:0] text_index, text_character, text_length;

  assign {answered, answer_person_to_move, answer_outcome, answer_board, text_length, text_write,
          text_index, text_character} = solo ? referees : hosts;

  checkers_referee #(
      .TICK_HZ(TICK_HZ)
  ) referee (
      .clk                  (clk),
      .tick                 (tick),
      .solo                 (solo),
      .solo_search          (solo_search),
      .solo_depth           (solo_depth),
      .request              (request),
      .fresh                (fresh),
      .person_to_move       (person_to_move),
      .board                (board),
      .host_answered        (hosts.valid),
      .host_person_to_move  (hosts.person_to_move),
      .answered             (referees.valid),
      .answer_person_to_move(referees.person_to_move),
      .answer_outcome       (referees.outcome),
      .answer_board         (referees.board),
      .text_length          (referees.text_length),
      .text_write           (referees.text_write),
      .text_index           (referees.text_index),
      .text_character       (referees.text_character),
      .engine_reset         (engine_reset),
      .engine_start         (engine_start),
      .engine_search        (engine_search),
      .engine_depth         (engine_depth),
      .engine_position      (engine_position),
      .engine_wanted        (engine_wanted),
      .engine_busy          (engine_busy),
      .engine_best          (engine_best),
      .engine_can_move      (engine_can_move),
      .engine_found         (engine_found),
      .engine_must_jump     (engine_must_jump)
  );

  // The link.

  logic rx_valid, tx_valid, tx_taken;
  logic [7:0] rx_data, tx_data;
  logic [31:0] request_crc;

  checkers_usb_port #(
      .CLK_HZ(CLK_HZ)
  ) usb_port (
      .clk         (clk),
      .reset       (reset),
      .usb_rxf_n   (usb_rxf_n),
      .usb_txe_n   (usb_txe_n),
      .usb_data_in (usb_data_in),
      .usb_rd_n    (usb_rd_n),
      .usb_wr      (usb_wr),
      .usb_data_out(usb_data_out),
      .usb_drive   (usb_drive),
      .rx_valid    (rx_valid),
      .rx_data     (rx_data),
      .tx_valid    (tx_valid),
      .tx_data     (tx_data),
      .tx_taken    (tx_taken)
  );

  checkers_usb_write #(
      .TICK_HZ(TICK_HZ)
  ) usb_write (
      .clk            (clk),
      .tick           (tick),
      .request        (solo ? checkers_pkg::NO_REQUEST : request),
      .sequence_number(sequence_number),
      .fresh          (fresh),
      .person_to_move (person_to_move),
      .person_is_white(person_is_white),
      .timed          (timed),
      .computer_time  (computer_time),
      .agreed         (agreed),
      .board          (board),
      .request_crc    (request_crc),
      .tx_valid       (tx_valid),
      .tx_data        (tx_data),
      .tx_taken       (tx_taken)
  );

  checkers_usb_read #(
      .TICK_HZ(TICK_HZ)
  ) usb_read (
      .clk                  (clk),
      .reset                (reset),
      .tick                 (tick),
      .rx_valid             (rx_valid),
      .rx_data              (rx_data),
      .asking               (asking && !solo),
      .sequence_number      (sequence_number),
      .request_crc          (request_crc),
      .answered             (hosts.valid),
      .answer_person_to_move(hosts.person_to_move),
      .answer_outcome       (hosts.outcome),
      .answer_board         (hosts.board),
      .text_length          (hosts.text_length),
      .text_write           (hosts.text_write),
      .text_index           (hosts.text_index),
      .text_character       (hosts.text_character),
      .no_host              (no_host)
  );

  // The character display.

  logic refresh, showing;
  logic [3:0] column;
  logic [6:0] message_character, status_character;

  checkers_message #(
      .TICK_HZ(TICK_HZ)
  ) message (
      .clk           (clk),
      .tick          (tick),
      .text_write    (text_write),
      .text_index    (text_index),
      .text_character(text_character),
      .show          (answered),
      .text_length   (text_length),
      .hide          (asking || new_game),
      .showing       (showing),
      .column        (column),
      .character     (message_character)
  );

  checkers_status_line status_line (
      .clk          (clk),
      .update       (refresh),
      .outcome      (outcome),
      .timed_out    (timed_out),
      .no_host      (no_host),
      .timed        (timed),
      .person_time  (person_time),
      .computer_time(computer_time),
      .column       (column),
      .character    (status_character)
  );

  checkers_text_driver #(
      .CLK_HZ(CLK_HZ)
  ) text_driver (
      .clk         (clk),
      .reset       (reset),
      .refresh     (refresh),
      .column      (column),
      .character   (showing ? message_character : status_character),
      .text_address(text_address),
      .text_data   (text_data),
      .text_wr_n   (text_wr_n)
  );

`ifdef FORMAL
  always_ff @(posedge clk) begin
    if ($past(state == checkers_pkg::OVER)) a_finished_board_stands_still : assert ($stable(board));
  end

  always_ff @(posedge clk) begin
    the_person_offers_an_edited_board : cover (state == checkers_pkg::JUDGE && edited);
    a_finished_game_is_taken_back : cover ($past(state == checkers_pkg::OVER) && asking);
  end
`endif
endmodule

`default_nettype wire
