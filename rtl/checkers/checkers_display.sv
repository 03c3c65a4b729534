// The display: draws the board in the top left 512 by 512 pixels of a VGA picture. It runs on the
// pixel clock, and its inputs must hold still while the board is being drawn.
//
// A pixel takes three clocks from the counters to the pins, and so do the sync pulses.
`default_nettype none

module checkers_display (
    input wire clk,  // the pixel clock, 65 MHz

    input wire [95:0] board,            // 32 squares of piece_e; the top left is lowest
    input wire [ 2:0] selector_x,       // the selector's column, from 0 on the left
    input wire [ 2:0] selector_y,       // the selector's row, from 0 at the top
    input wire        highlight_on,     // show the selector
    input wire        person_is_white,  // 1 puts square 1 at the top, and 0 at the bottom
    input wire        projector,        // draw only the computer's pieces, and frame `taken`
    input wire [31:0] taken,            // the squares from which a real piece is to be removed

    output logic [11:0] vga_rgb,      // four bits each of red, green and blue
    output logic        vga_hsync_n,  // the horizontal sync pulse, active low
    output logic        vga_vsync_n   // the vertical sync pulse, active low
);
  localparam logic [11:0] BLACK = 12'h000, LIGHT = 12'hEDB, DARK = 12'h654, NUMBER = 12'hBA8;
  localparam logic [11:0] BLUE = 12'h26F, RIM = 12'h211, GOLD = 12'hFD3;
  localparam logic [11:0] RED = 12'hE33, DARK_RED = 12'hA11, GREEN = 12'h5D6, DARK_GREEN = 12'h183;

  logic reset, hsync, vsync;
  logic [10:0] hcount;
  logic [ 9:0] vcount;

  power_on_reset power_on (
      .clk  (clk),
      .reset(reset)
  );

  checkers_vga_timing timing (
      .clk   (clk),
      .reset (reset),
      .hcount(hcount),
      .vcount(vcount),
      .hsync (hsync),
      .vsync (vsync)
  );

  logic on_board, drawing;
  logic [2:0] column, row;
  logic [4:0] square;

  // Bit 0 of each is one clock behind the counters.
  logic [2:0] hsync_q, vsync_q;
  logic [1:0] on_board_q, playable_q, selected_q, framed_q;
  logic [3:0] taken_row_q;
  logic [11:0] row_q;  // the four pieces of this row
  logic [ 1:0] place_q;
  logic [ 2:0] piece_q;

  assign on_board = hcount < 512 && vcount < 512;
  assign drawing  = on_board || on_board_q[0];
  assign column   = hcount[8:6];
  assign row      = vcount[8:6];
  assign square   = {row, column[2:1]};

  logic in_piece, in_face, in_crown, in_number;

  checkers_shapes shapes (
      .clk      (clk),
      .enable   (drawing),
      .pixel_x  (hcount[5:0]),
      .pixel_y  (vcount[5:0]),
      .number   ({1'b0, person_is_white ? square : ~square} + 6'd1),
      .in_piece (in_piece),
      .in_face  (in_face),
      .in_crown (in_crown),
      .in_number(in_number)
  );

  function automatic logic at_edge(input logic [2:0] eighth);
    at_edge = eighth == '0 || eighth == '1;
  endfunction

  always_ff @(posedge clk) begin
    hsync_q    <= {hsync_q[1:0], hsync};
    vsync_q    <= {vsync_q[1:0], vsync};
    on_board_q <= {on_board_q[0], on_board};
    if (drawing) begin
      playable_q <= {playable_q[0], column[0] != row[0]};
      selected_q <= {selected_q[0], highlight_on && column == selector_x && row == selector_y};
      for (int i = 0; i < 8; i++) if (row == 3'(i)) row_q <= board[12*i+:12];
      place_q     <= column[2:1];
      piece_q     <= row_q[3*place_q+:3];
      taken_row_q <= taken[4*row+:4];
      framed_q[0] <= at_edge(hcount[5:3]) || at_edge(vcount[5:3]);
      framed_q[1] <= framed_q[0] && taken_row_q[place_q];
    end
  end

  logic has_piece;
  assign has_piece = piece_q != checkers_pkg::EMPTY &&
      !(projector && checkers_pkg::is_persons(piece_q));

  always_ff @(posedge clk) begin
    if (!on_board_q[1]) vga_rgb <= BLACK;
    else if (playable_q[1] && in_piece && has_piece) begin
      case (piece_q)
        checkers_pkg::PERSON_MAN:   vga_rgb <= RED;
        checkers_pkg::PERSON_KING:  vga_rgb <= in_crown ? GOLD : DARK_RED;
        checkers_pkg::COMPUTER_MAN: vga_rgb <= GREEN;
        default:                    vga_rgb <= in_crown ? GOLD : DARK_GREEN;
      endcase
      if (!in_face) vga_rgb <= RIM;
    end else if (projector) vga_rgb <= playable_q[1] && framed_q[1] ? RED : BLACK;
    else if (playable_q[1] && in_number) vga_rgb <= NUMBER;
    else if (selected_q[1]) vga_rgb <= BLUE;
    else vga_rgb <= playable_q[1] ? DARK : LIGHT;
  end

  assign vga_hsync_n = !hsync_q[2];
  assign vga_vsync_n = !vsync_q[2];
endmodule

`default_nettype wire
