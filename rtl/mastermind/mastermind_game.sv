// The game itself, as in the report's block diagram: the FSM, the code register, the comparator
// and the RAM. It knows nothing of pins, or of who offers the codes and the guesses.
`default_nettype none

module mastermind_game (
    input wire clk,
    input wire reset,

    input wire        e_code,     // offers `new_code`
    input wire [11:0] new_code,
    input wire        e_guess,    // offers `new_guess`
    input wire [11:0] new_guess,

    output logic [ 1:0] state,
    output logic        er,      // the code is taken
    output logic        e_comp,  // the guess is taken
    output logic        e_ram,   // the guess in hand is being stored
    output logic [ 3:0] count,
    output logic        won,
    output logic        lost,
    output logic [11:0] code,
    output logic [11:0] guess,   // the guess in hand: the last that was taken

    // The RAM's read ports. A row is {guess, RR, RW}.
    input  wire  [ 2:0] display_address,
    output logic [17:0] display_data,
    input  wire  [ 2:0] breaker_address,
    output logic [17:0] breaker_data
);
  logic [2:0] rr, rw;

  mastermind_control control (
      .code_valid (mastermind_pkg::is_valid(new_code)),
      .guess_valid(mastermind_pkg::is_valid(new_guess)),
      .*
  );

  always_ff @(posedge clk) begin
    if (reset) code <= '0;
    else if (er) code <= new_code;
  end

  always_ff @(posedge clk) begin
    if (reset || er) guess <= '0;
    else if (e_comp) guess <= new_guess;
  end

  mastermind_comparator comparator (.*);

  mastermind_ram ram (
      .write        (e_ram),
      .write_address(count[2:0]),
      .write_data   ({guess, rr, rw}),
      .*
  );
endmodule

`default_nettype wire
