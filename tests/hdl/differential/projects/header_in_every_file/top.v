// Each file includes the same parameters, outside its module and with no guard.
`include "constants.v"
module top(input clk, input [`WIDTH-1:0] a, output [`WIDTH-1:0] y);
  counter u(clk, a ^ STEP[3:0], y);
endmodule
