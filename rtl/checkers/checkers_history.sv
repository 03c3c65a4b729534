// The boards of the game so far, in block RAM, for taking moves back and for the two draws.
//
// It is a ring that keeps the present board and up to 254 before it. The one free entry holds a
// candidate for the next board, which counts only once the ring is moved on to it.
`default_nettype none

module checkers_history (
    input wire clk,  // the clock

    // Reading, which takes a clock.
    input  wire  [ 7:0] back,   // how many plies before the present; -1 is the stored candidate
    output logic [95:0] board,  // that board: 32 squares of piece_e
    output logic [ 7:0] kept,   // how many boards before the present can be read

    // The next board.
    input  wire  [95:0] candidate,     // 32 squares of piece_e
    input  wire         person_moved,  // a move of the person's leads to it
    input  wire         first,         // no move does: it begins a game
    input  wire         store,         // store it; unless `first`, `board` must be the present one
    output logic        same,          // it equals `board`
    output logic [ 6:0] quiet,         // the plies without progress before the one stored

    input wire       move_on,  // another board becomes the present one
    input wire [7:0] move_to   // which, counted as `back` is
);
  localparam logic [7:0] MOST_KEPT = 8'd254;

  logic [102:0] entries[256];  // each board with its `quiet`
  logic [7:0] present_q = '0;
  logic [6:0] quiet_before, quiet_after;

  // Bit 0 of a piece_e marks the men. While those stand still, bit 1 can change only for a king of
  // the person's, and bit 2 for one of the computer's.
  logic [2:0] changed;
  logic progress;

  always_comb begin
    changed = '0;
    for (int i = 0; i < 32; i++) changed = changed | (board[3*i+:3] ^ candidate[3*i+:3]);
  end

  assign same = changed == '0;
  assign progress = first || changed[0] || (person_moved ? changed[2] : changed[1]);
  assign quiet_after = progress ? '0 : quiet_before + 7'(quiet_before != '1);

  always_ff @(posedge clk) begin
    if (store) entries[8'(present_q+8'd1)] <= {quiet_after, candidate};
    else {quiet_before, board} <= entries[8'(present_q-back)];

    if (store) quiet <= quiet_after;
    if (move_on) begin
      present_q <= present_q - move_to;
      if (first) kept <= '0;
      else if (kept != MOST_KEPT || move_to != '1) kept <= kept - move_to;
    end
  end
endmodule

`default_nettype wire
