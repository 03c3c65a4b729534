// The names that the blocks of Mastermind share.
//
// A code is four digits of three bits, the leftmost in bits 11:9. So in octal it reads as it is
// spoken: 12'o1357.
package mastermind_pkg;
  // The report's three states, with its numbers.
  typedef enum logic [1:0] {
    AWAIT_CODE  = 2'd1,
    AWAIT_GUESS = 2'd2,
    STORE       = 2'd3
  } state_e;

  // Digits run from 1 to 7, and none may come twice.
  function automatic logic is_valid(input logic [11:0] code);
    logic [2:0] a, b, c, d;
    {a, b, c, d} = code;
    is_valid = a != 0 && b != 0 && c != 0 && d != 0 &&
        a != b && a != c && a != d && b != c && b != d && c != d;
  endfunction
endpackage
