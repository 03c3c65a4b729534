// Falling edges, a gated clock, a chosen clock, a clock from a button, and the clock as a value.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  reg [7:0] up = 0, down = 0, gated = 0, chosen = 0, presses = 0;
  always @(posedge clk) up <= down + 1;
  always @(negedge clk) if (up != 0) down <= up + in[1:0];

  // A gated clock's edge comes with that of its source, and so sees the old values.
  wire gate = clk & in[2];
  always @(posedge gate) gated <= up;
  wire choice = in[3] ? clk : up[2];
  always @(posedge choice) chosen <= chosen + 1;
  always @(posedge in[4]) presses <= presses + up;

  assign out = {up, down, gated, chosen, presses, clk & in[5]};
  wire [63:0] peek = clk;
endmodule
