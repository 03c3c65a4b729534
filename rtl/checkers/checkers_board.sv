// The 96-bit board, and the selector with which the person edits it.
`default_nettype none

module checkers_board (
    input wire clk,       // the clock
    input wire new_game,  // sets up the pieces, and puts the selector at its start

    // Pulses from the buttons, which count only while `editing`, except for `undo`.
    input wire       editing,  // it is the person's turn
    input wire       up,       // moves the selector up one square
    input wire       down,     // moves it down
    input wire       left,     // moves it left
    input wire       right,    // moves it right
    input wire [2:0] put,      // puts on its square: nothing (bit 0), a man (1) or a king (2)
    input wire       undo,     // goes back to the board `agreed`

    input wire        answered,      // high for one clock: take `answer_board`
    input wire [95:0] answer_board,  // the board in the host's answer
    input wire        is_reply,      // that answer is the computer's move

    output logic [95:0] board,       // 32 squares of piece_e; the top left is lowest
    output logic [95:0] agreed,      // the board that the host last sent
    output logic        edited,      // the person has changed the board since then
    output logic [31:0] taken,       // the person's pieces that the computer has just captured
    output logic [ 2:0] selector_x,  // the selector's column, from 0 on the left; it wraps round
    output logic [ 2:0] selector_y   // the selector's row, from 0 at the top; it wraps round
);
  localparam logic [95:0] START = {
    {12{checkers_pkg::PERSON_MAN}}, {8{checkers_pkg::EMPTY}}, {12{checkers_pkg::COMPUTER_MAN}}
  };

  logic playable;
  logic [4:0] square;
  logic [2:0] piece;

  assign playable = selector_x[0] != selector_y[0];
  assign square   = {selector_y, selector_x[2:1]};

  always_comb begin
    if (put[2]) piece = checkers_pkg::PERSON_KING;
    else if (put[1]) piece = checkers_pkg::PERSON_MAN;
    else piece = checkers_pkg::EMPTY;
  end

  always_ff @(posedge clk) begin
    if (new_game) begin
      board  <= START;
      agreed <= START;
      edited <= 1'b0;
    end else if (answered) begin
      board  <= answer_board;
      agreed <= answer_board;
      edited <= 1'b0;
    end else if (undo) begin
      board  <= agreed;
      edited <= 1'b0;
    end else if (editing && put != '0 && playable) begin
      for (int i = 0; i < 32; i++) if (square == 5'(i)) board[3*i+:3] <= piece;
      edited <= 1'b1;
    end
  end

  function automatic logic [31:0] persons(input logic [95:0] squares);
    for (int i = 0; i < 32; i++) persons[i] = checkers_pkg::is_persons(squares[3*i+:3]);
  endfunction

  always_ff @(posedge clk) begin
    if (new_game) taken <= '0;
    else if (answered) taken <= is_reply ? persons(agreed) & ~persons(answer_board) : '0;
  end

  always_ff @(posedge clk) begin
    if (new_game) begin
      selector_x <= 3'd2;
      selector_y <= 3'd5;
    end else if (editing) begin
      selector_x <= selector_x + 3'(right) - 3'(left);
      selector_y <= selector_y + 3'(down) - 3'(up);
    end
  end

`ifdef FORMAL
  // The solver picks `any`, so what holds of this square holds of all 32.
  (* anyconst *) logic [4:0] any;
  logic [2:0] on_any;

  always_comb begin
    on_any = '0;
    for (int i = 0; i < 32; i++) if (any == 5'(i)) on_any = board[3*i+:3];
  end

  always_ff @(posedge clk) begin
    if (!edited) an_unedited_board_is_the_agreed_one : assert (board == agreed);

    if ($past(new_game)) begin
      reset_sets_up_the_pieces : assert (board == START && !edited);
    end else if (!$past(answered)) begin
      only_the_host_changes_the_agreed_board : assert ($stable(agreed));
      if ($changed(on_any) && !$past(undo)) begin
        only_the_selected_square_is_edited : assert ($past(editing && playable && square == any));
        nobody_puts_down_a_piece_for_the_host : assert (on_any <= checkers_pkg::PERSON_KING);
      end
    end
  end
`endif
endmodule

`default_nettype wire
