// What the blocks of tic-tac-toe agree on. A set of cells is a vector [9:1], numbered as the keys:
//
//     1 2 3
//     4 5 6
//     7 8 9
`default_nettype none

package tictactoe_pkg;
  // The three cells of each row, column and diagonal, a hex digit each.
  localparam logic [95:0] LINES = 96'h123_456_789_147_258_369_159_357;

  // The cell at one place, 0 to 2, of one line, 0 to 7.
  function automatic logic [3:0] cell_of(input int line, input int place);
    cell_of = LINES[4*(3*line+place)+:4];
  endfunction

  // The set of just this cell; empty for a number that is not a cell's.
  function automatic logic [9:1] decode(input logic [3:0] number);
    for (int c = 1; c <= 9; c++) decode[c] = number == 4'(c);
  endfunction

  // The number of the lowest cell in a set; 0 if it has none.
  function automatic logic [3:0] encode(input logic [9:1] cells);
    encode = 4'd0;
    for (int c = 9; c >= 1; c--) if (cells[c]) encode = 4'(c);
  endfunction
endpackage

`default_nettype wire
