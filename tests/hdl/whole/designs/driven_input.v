// Pins that are driven through a port which is declared as an input.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  wire [63:0] peek = out;
  total u(clk, in[7:0], out[7:0]);
  assign out[63:8] = 0;
endmodule

module total(input clk, input [7:0] step, input [7:0] sum);
  reg [7:0] count = 0;
  always @(posedge clk) count <= count + step;
  assign sum = count;
endmodule
