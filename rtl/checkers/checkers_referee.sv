// The referee answers the controller's requests on the chip, as the host does over the link.
//
// It knows the rules only through the engine, which it asks three things: whether a move leads to
// the person's board, what the computer plays, and whether the next side has any move. While the
// host answers, the referee only notes the boards, so that it can take over at any request.
`default_nettype none

module checkers_referee #(
    parameter int TICK_HZ = 300  // the rate of `tick`, in Hz
) (
    input wire clk,   // the clock
    input wire tick,  // high for one clock, TICK_HZ times a second

    input wire       solo,         // answer the requests
    input wire [1:0] solo_search,  // how the computer's moves are chosen: CLASSIC or BEST
    input wire [4:0] solo_depth,   // the plies of that search

    // The request.
    input wire [ 7:0] request,         // what is asked: a frame_type_e, or NO_REQUEST
    input wire        fresh,           // high in the first clock of a new request
    input wire        person_to_move,  // the person is to move, and not the computer
    input wire [95:0] board,           // the board on the monitor, with the person's edits

    input wire host_answered,        // high for one clock: the host has answered
    input wire host_person_to_move,  // its answer says that the person is to move

    // The answer, as checkers_usb_read gives the host's.
    output logic        answered,               // high for one clock: the referee has answered
    output logic        answer_person_to_move,  // the answer says that the person is to move
    output logic [ 1:0] answer_outcome,         // how the answer says the game stands: an outcome_e
    output logic [95:0] answer_board,           // the board in the answer
    output logic [ 6:0] text_length,            // how many characters the answer's text has
    output logic        text_write,             // store one character of that text
    output logic [ 6:0] text_index,             // its place in the text, from 0
    output logic [ 6:0] text_character,         // the character, in ASCII

    // The engine; see checkers_engine.
    output logic        engine_reset,     // stop searching
    output logic        engine_start,     // begin at the end of this clock
    output logic [ 1:0] engine_search,    // a search_e
    output logic [ 4:0] engine_depth,     // the plies to search
    output logic [95:0] engine_position,  // the position_t to search
    output logic [95:0] engine_wanted,    // the position_t that FIND looks for
    input  wire         engine_busy,      // it has no answer yet
    input  wire  [95:0] engine_best,      // the position_t after the best move
    input  wire         engine_can_move,  // the position has a move
    input  wire         engine_found,     // one leads to engine_wanted
    input  wire         engine_must_jump  // the moves are captures
);
  localparam int PAUSE_TICKS = 2 * TICK_HZ / 5;  // so that the person sees each move
  localparam logic [6:0] QUIET_PLIES_TO_DRAW = 7'd80;
  localparam logic [7:0] CANDIDATE = '1;

  typedef enum logic [3:0] {
    BEGIN,    // read the present board
    CHOOSE,   // decide what the request needs
    MOVE,     // wait for the engine to find the person's move, or to make its own
    STORE,    // store the next board
    FETCH,    // read an earlier board with the same side to move
    COMPARE,  // count it if it is the same
    TURN,     // read the next board
    CHECK,    // ask the engine whether it has a move
    CHECKED,  // wait for that
    REFUSE,   // spell out why nothing changes
    ANSWER
  } step_e;

  step_e step_q;
  logic [7:0] back_q;  // the board that is being read, as checkers_history counts them
  logic [1:0] repeats_q;
  logic [4:0] spelled_q;
  logic [$clog2(PAUSE_TICKS+1)-1:0] pause_q;

  logic judging, moving, active;
  assign judging = request == checkers_pkg::ASK_JUDGE;
  assign moving  = request == checkers_pkg::ASK_MOVE;
  assign active  = solo && request != checkers_pkg::NO_REQUEST && !fresh;

  // The history. A board from the host is on the monitor one clock after its answer.

  logic noting_q, noting_first_q, host_moved, host_restarted, same;
  logic [7:0] kept, plies_to_take_back;
  logic [6:0] quiet;

  assign host_moved = host_person_to_move != person_to_move;
  assign host_restarted = request == checkers_pkg::ASK_NEW_GAME ||
      request == checkers_pkg::ASK_TAKE_BACK;
  assign plies_to_take_back = person_to_move ? 8'd2 : 8'd1;

  always_ff @(posedge clk) begin
    noting_q       <= host_answered && (host_moved || host_restarted);
    noting_first_q <= host_restarted;
  end

  checkers_history history (
      .clk         (clk),
      .back        (back_q),
      .board       (answer_board),
      .kept        (kept),
      .candidate   (moving && !noting_q ? checkers_pkg::board_of(engine_best) : board),
      .person_moved(person_to_move != noting_q),
      .first       (noting_q ? noting_first_q : request == checkers_pkg::ASK_NEW_GAME),
      .store       (noting_q || (active && step_q == STORE)),
      .same        (same),
      .quiet       (quiet),
      .move_on     (noting_q || answered),
      .move_to     (noting_q ? CANDIDATE : back_q)
  );

  // The engine.

  checkers_pkg::position_t position;
  logic choosing;

  assign position = checkers_pkg::position_of(answer_board);
  assign choosing = moving && step_q != CHECK && step_q != CHECKED;

  assign engine_reset = step_q == BEGIN;
  assign engine_start = active && (step_q == CHECK || (step_q == CHOOSE && (judging || moving)));
  assign engine_search = choosing ? solo_search : checkers_pkg::FIND;
  assign engine_depth = choosing ? solo_depth : 5'd1;
  assign engine_position = answer_person_to_move ? checkers_pkg::turned(position) : position;
  assign engine_wanted = checkers_pkg::position_of(board);

  // The answer.

  logic [127:0] reason;
  logic [1:0] mover_loses;

  always_comb begin
    if (!judging) reason = "no move to undo ";
    else reason = engine_must_jump ? "a capture is due" : "not a legal move";
  end

  assign mover_loses = answer_person_to_move ? checkers_pkg::LOST : checkers_pkg::WON;
  assign answered = active && step_q == ANSWER && (!moving || pause_q == 0);
  assign text_write = step_q == REFUSE;
  assign text_index = 7'(spelled_q);
  assign text_length = 7'(spelled_q);
  assign text_character = reason[{~spelled_q[3:0], 3'b000}+:7];

  always_ff @(posedge clk) begin
    if (tick && pause_q != 0) pause_q <= pause_q - 1'b1;

    case (step_q)
      BEGIN: begin
        answer_person_to_move <= person_to_move;
        answer_outcome        <= checkers_pkg::PLAYING;
        repeats_q             <= '0;
        spelled_q             <= '0;
        pause_q               <= $bits(pause_q)'(PAUSE_TICKS);
        step_q                <= CHOOSE;
      end
      CHOOSE: begin
        case (request)
          checkers_pkg::ASK_NEW_GAME: step_q <= STORE;
          checkers_pkg::ASK_TIME_UP: begin
            answer_outcome <= mover_loses;
            step_q         <= ANSWER;
          end
          checkers_pkg::ASK_TAKE_BACK: begin
            if (kept >= plies_to_take_back) begin
              back_q                <= plies_to_take_back;
              answer_person_to_move <= 1'b1;
            end
            step_q <= kept >= plies_to_take_back ? TURN : REFUSE;
          end
          default: step_q <= MOVE;
        endcase
      end
      MOVE: if (!engine_busy) step_q <= judging && !engine_found ? REFUSE : STORE;
      STORE: begin
        if (judging || moving) answer_person_to_move <= moving;
        back_q <= 8'd1;
        step_q <= FETCH;
      end
      FETCH: begin
        if (back_q < 8'(quiet) && back_q <= kept) begin
          step_q <= COMPARE;
        end else begin
          if (repeats_q[1] || quiet >= QUIET_PLIES_TO_DRAW) answer_outcome <= checkers_pkg::DRAWN;
          back_q <= CANDIDATE;
          step_q <= TURN;
        end
      end
      COMPARE: begin
        if (same) repeats_q <= {repeats_q[0], 1'b1};
        back_q <= back_q + 8'd2;
        step_q <= FETCH;
      end
      TURN: step_q <= CHECK;
      CHECK: step_q <= CHECKED;
      CHECKED: begin
        if (!engine_busy && !engine_can_move) answer_outcome <= mover_loses;
        if (!engine_busy) step_q <= ANSWER;
      end
      REFUSE: begin
        spelled_q <= spelled_q + 1'b1;
        if (spelled_q == 5'd15) step_q <= CHECK;
      end
      default: ;
    endcase

    if (!active) begin
      step_q <= BEGIN;
      back_q <= '0;
    end
  end
endmodule

`default_nettype wire
