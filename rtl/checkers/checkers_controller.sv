// The controller: whose turn it is, and what to ask the host.
//
// It knows no rule of checkers. In five of its states it has a request for the host, or for the
// referee in the host's place, and stays there until the answer brings a board and says who is to
// move on it.
`default_nettype none

module checkers_controller (
    input wire clk,       // the clock
    input wire power_on,  // the power has just come on
    input wire tick,      // high for one clock each time the buttons are sampled

    // From the person.
    input wire reset_button,  // the reset button is down
    input wire enter,         // high for one clock: the person offers the board as a move
    input wire back,          // high for one clock: undo the edits, or take back a move
    input wire white_switch,  // the person wants White in the next game
    input wire edited,        // the board has been changed since the host sent it

    input wire expired,  // the side that is thinking has no time left

    // The host's answer to the request.
    input wire       answered,               // high for one clock: the host has answered
    input wire       answer_person_to_move,  // the answer says that the person is to move
    input wire [1:0] answer_outcome,         // how the answer says the game stands: an outcome_e

    // The request.
    output logic [7:0] request,          // what to ask: a frame_type_e, or NO_REQUEST
    output logic [7:0] sequence_number,  // the request's number, which its answer repeats
    output logic       fresh,            // high in the first clock of a new sequence number

    // Where the game stands.
    output logic [2:0] state,            // the controller's state: a state_e
    output logic       person_is_white,  // the person plays White
    output logic       person_to_move,   // the person is to move, and not the computer
    output logic [1:0] outcome,          // how the game stands for the person: an outcome_e
    output logic       timed_out,        // the game ended because a clock ran out
    output logic       undo              // throw the person's edits away
);
  checkers_pkg::state_e state_q, state_d, answered_state;

  logic [3:0] waited_q;  // ticks in RESET, which lasts until the debouncers know the switches

  assign state = state_q;
  assign undo  = state_q == checkers_pkg::PERSON && (back || expired);

  always_comb begin
    if (answer_outcome != checkers_pkg::PLAYING) answered_state = checkers_pkg::OVER;
    else if (answer_person_to_move) answered_state = checkers_pkg::PERSON;
    else answered_state = checkers_pkg::COMPUTER;
  end

  always_comb begin
    state_d = state_q;
    case (state_q)
      checkers_pkg::RESET: if (waited_q[3]) state_d = checkers_pkg::NEW_GAME;
      checkers_pkg::PERSON: begin
        if (expired) state_d = checkers_pkg::TIME_UP;
        else if (back && !edited) state_d = checkers_pkg::TAKE_BACK;
        else if (enter && !back) state_d = checkers_pkg::JUDGE;
      end
      checkers_pkg::OVER: if (back && !timed_out) state_d = checkers_pkg::TAKE_BACK;
      default: begin
        if (answered) state_d = answered_state;
        else if (expired) state_d = checkers_pkg::TIME_UP;
      end
    endcase
    if (reset_button) state_d = checkers_pkg::RESET;
  end

  always_comb begin
    case (state_q)
      checkers_pkg::NEW_GAME:  request = checkers_pkg::ASK_NEW_GAME;
      checkers_pkg::JUDGE:     request = checkers_pkg::ASK_JUDGE;
      checkers_pkg::COMPUTER:  request = checkers_pkg::ASK_MOVE;
      checkers_pkg::TAKE_BACK: request = checkers_pkg::ASK_TAKE_BACK;
      checkers_pkg::TIME_UP:   request = checkers_pkg::ASK_TIME_UP;
      default:                 request = checkers_pkg::NO_REQUEST;
    endcase
  end

  // Every step has a new number, so a late answer to one request cannot pass for the next one's.
  logic stepping;
  assign stepping = state_d != state_q || answered;

  always_ff @(posedge clk) begin
    if (power_on) begin
      state_q         <= checkers_pkg::RESET;
      sequence_number <= '0;
      fresh           <= 1'b0;
    end else begin
      state_q <= state_d;
      fresh   <= stepping;
      if (stepping) sequence_number <= sequence_number + 1'b1;
    end

    if (power_on || state_q != checkers_pkg::RESET) waited_q <= '0;
    else if (tick && !waited_q[3]) waited_q <= waited_q + 1'b1;
  end

  always_ff @(posedge clk) begin
    if (state_q == checkers_pkg::RESET) begin
      person_is_white <= white_switch;
      person_to_move  <= !white_switch;
      outcome         <= checkers_pkg::PLAYING;
      timed_out       <= 1'b0;
    end else if (answered) begin
      person_to_move <= answer_person_to_move;
      outcome        <= answer_outcome;
    end else if (expired) begin
      outcome   <= person_to_move ? checkers_pkg::LOST : checkers_pkg::WON;
      timed_out <= 1'b1;
    end
  end

`ifdef FORMAL
  logic over, asking;
  assign over   = state_q == checkers_pkg::OVER;
  assign asking = request != checkers_pkg::NO_REQUEST;

  always_ff @(posedge clk) begin
    if (answered) only_a_request_is_answered : assert (asking);
    if ($changed(request)) begin
      a_new_request_has_a_new_number : assert ($changed(sequence_number) && fresh);
    end

    // All eight codes are states, so the legal ones are those that agree with the registers.
    case (state_q)
      checkers_pkg::PERSON: begin
        only_legal_states_for_the_person :
        assert (person_to_move && outcome == checkers_pkg::PLAYING);
      end
      checkers_pkg::COMPUTER: begin
        only_legal_states_for_the_host :
        assert (!person_to_move && outcome == checkers_pkg::PLAYING);
      end
      checkers_pkg::OVER: a_finished_game_has_a_result : assert (outcome != checkers_pkg::PLAYING);
      default: ;
    endcase

    if ($past(reset_button)) begin
      reset_leads_to_the_first_state : assert (state_q == checkers_pkg::RESET);
    end else if ($past(over && (timed_out || !back))) begin
      a_finished_game_stays_finished : assert (over && $stable(outcome));
    end
  end
`endif
endmodule

`default_nettype wire
