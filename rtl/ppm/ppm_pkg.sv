// The names that the blocks of Ppm share.
package ppm_pkg;
  // The seven states, numbered as LD2-LD0 show them. Bit 2 says whose turn it is.
  typedef enum logic [2:0] {
    RESET      = 3'd0,
    P1_THINK   = 3'd1,
    P1_POINTS  = 3'd2,
    P1_EXAMINE = 3'd3,
    P2_THINK   = 3'd4,
    P2_POINTS  = 3'd5,
    P2_EXAMINE = 3'd6
  } state_e;

  // DISPSEL: what the four digits show.
  typedef enum logic [1:0] {
    SHOW_POSITIONS   = 2'b00,
    SHOW_POINTS      = 2'b01,
    SHOW_NEXT_DIGITS = 2'b10,
    SHOW_CODE        = 2'b11
  } dispsel_e;

  function automatic logic one_hot(input logic [3:0] bits);
    one_hot = bits == 4'b0001 || bits == 4'b0010 || bits == 4'b0100 || bits == 4'b1000;
  endfunction
endpackage
