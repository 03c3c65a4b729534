module top(input clk, input [3:0] a, output reg [3:0] y = 0);
  always @(posedge clk) y <= y + (a ^ 4'd3) + 4'd3;
endmodule
