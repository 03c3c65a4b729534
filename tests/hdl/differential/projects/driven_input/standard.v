module top(input clk, input [3:0] a, output reg [3:0] y = 0, output z);
  always @(posedge clk) y <= y + a;
  assign z = y[0];
endmodule
