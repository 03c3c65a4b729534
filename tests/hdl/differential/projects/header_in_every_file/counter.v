`include "constants.v"
module counter(input clk, input [`WIDTH-1:0] a, output reg [`WIDTH-1:0] y = 0);
  always @(posedge clk) y <= y + a + STEP;
endmodule
