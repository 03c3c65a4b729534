// The names that the modules of checkers share. docs/checkers/link.md describes the frames.
package checkers_pkg;
  // A board is 32 of these, row by row from the top left, lowest bits first.
  typedef enum logic [2:0] {
    EMPTY         = 3'd0,
    PERSON_MAN    = 3'd1,
    PERSON_KING   = 3'd2,
    COMPUTER_MAN  = 3'd3,
    COMPUTER_KING = 3'd4
  } piece_e;

  function automatic logic is_persons(input logic [2:0] piece);
    is_persons = piece == PERSON_MAN || piece == PERSON_KING;
  endfunction

  typedef enum logic [2:0] {
    RESET     = 3'd0,  // reading the switches
    NEW_GAME  = 3'd1,  // asking the host for the first board
    PERSON    = 3'd2,  // the person edits the board
    JUDGE     = 3'd3,  // asking whether the edits make a move
    COMPUTER  = 3'd4,  // asking for the host's move
    TAKE_BACK = 3'd5,  // asking for the board before the person's last move
    TIME_UP   = 3'd6,  // telling the host that a clock has run out
    OVER      = 3'd7
  } state_e;

  // For the person.
  typedef enum logic [1:0] {
    PLAYING = 2'd0,
    WON     = 2'd1,
    LOST    = 2'd2,
    DRAWN   = 2'd3
  } outcome_e;

  // The second byte of a frame.
  typedef enum logic [7:0] {
    NO_REQUEST    = 8'h00,
    ASK_NEW_GAME  = 8'h01,
    ASK_JUDGE     = 8'h02,
    ASK_MOVE      = 8'h03,
    ASK_TAKE_BACK = 8'h04,
    ASK_TIME_UP   = 8'h05,
    ANSWER_WAIT   = 8'h80,
    ANSWER_BOARD  = 8'h81
  } frame_type_e;

  typedef enum logic [7:0] {
    VERSION    = 8'h01,  // the first byte of a frame
    FLAG       = 8'h7E,  // before and after a frame, and nowhere else
    ESCAPE     = 8'h7D,  // a FLAG or ESCAPE inside a frame goes as ESCAPE, then itself ^ ESCAPE_XOR
    ESCAPE_XOR = 8'h20
  } framing_e;

  // Takes one more byte into the CRC-32 of Ethernet and zip.
  function automatic logic [31:0] crc32(input logic [31:0] crc, input logic [7:0] data);
    crc32 = crc ^ 32'(data);
    for (int i = 0; i < 8; i++) crc32 = (crc32 >> 1) ^ ({32{crc32[0]}} & 32'hEDB88320);
  endfunction

  // The fewest clocks that last this long.
  function automatic int clocks_in(input int nanoseconds, input int clk_hz);
    clocks_in = (nanoseconds * (clk_hz / 1000) + 999_999) / 1_000_000;
  endfunction

  // The engine sees the board as the side to move does: bit N - 1 of a set is square N, as if Black
  // were to move. So its own men always move down, and the turn passes by turning the board round.
  typedef struct packed {
    logic [31:0] kings;  // of both sides
    logic [31:0] enemy;
    logic [31:0] own;
  } position_t;

  // What the engine is asked.
  typedef enum logic [1:0] {
    CLASSIC = 2'd0,  // search to one depth, counting pieces
    BEST    = 2'd1,  // search deeper and deeper, with the trained weights
    PERFT   = 2'd2,  // count the ways to play so many moves
    FIND    = 2'd3   // see whether one of those ways leads to a given position
  } search_e;

  // A way is a diagonal: 0 down left, 1 down right, 2 up right and 3 up left. So `way ^ 2` is its
  // opposite. This moves each square of a set one step, and drops those that leave the board.
  function automatic logic [31:0] step(input logic [31:0] squares, input int way);
    case (way)
      0:       step = (squares & 32'h0F0F0F0F) << 4 | (squares & 32'hE0E0E0E0) << 3;
      1:       step = (squares & 32'h07070707) << 5 | (squares & 32'hF0F0F0F0) << 4;
      2:       step = (squares & 32'h07070707) >> 3 | (squares & 32'hF0F0F0F0) >> 4;
      default: step = (squares & 32'h0F0F0F0F) >> 4 | (squares & 32'hE0E0E0E0) >> 5;
    endcase
  endfunction

  // The same pieces, with the other side to move.
  function automatic position_t turned(input position_t position);
    turned.kings = {<<{position.kings}};
    turned.enemy = {<<{position.own}};
    turned.own   = {<<{position.enemy}};
  endfunction

  // A board with the computer to move, whose pieces are at the top.
  function automatic position_t position_of(input logic [95:0] board);
    for (int i = 0; i < 32; i++) begin
      position_of.own[i]   = board[3*i+:3] == COMPUTER_MAN || board[3*i+:3] == COMPUTER_KING;
      position_of.enemy[i] = is_persons(board[3*i+:3]);
      position_of.kings[i] = board[3*i+:3] == PERSON_KING || board[3*i+:3] == COMPUTER_KING;
    end
  endfunction

  function automatic logic [95:0] board_of(input position_t position);
    for (int i = 0; i < 32; i++) begin
      if (position.own[i]) board_of[3*i+:3] = position.kings[i] ? COMPUTER_KING : COMPUTER_MAN;
      else if (position.enemy[i]) board_of[3*i+:3] = position.kings[i] ? PERSON_KING : PERSON_MAN;
      else board_of[3*i+:3] = EMPTY;
    end
  endfunction
endpackage
