// Ports that are declared as inputs, and that only their own module drives.
module top(input clk, input [3:0] a, output [3:0] y, output z);
  middle u(clk, a, y, z);
endmodule

module middle(input clk, input [3:0] a, input [3:0] sum, output is_odd);
  wire one;
  adder u(clk, a, sum, one);
  assign is_odd = sum[0] & one;
endmodule

module adder(input clk, input [3:0] a, input [3:0] sum, input one);
  reg [3:0] total = 0;
  always @(posedge clk) total <= sum + a;
  assign sum = total;
  assign one = 1;
endmodule
