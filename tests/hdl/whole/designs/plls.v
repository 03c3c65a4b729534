// Clocks of 25, 125 and 40 MHz, with a phase and a duty, and values that cross between them.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  wire slow, fast, late;
  gamechip_clock to_25(clk, 1'b1, 32'd1, 32'd4, 32'd0, 32'd50, slow);
  gamechip_clock to_125(clk, 1'b1, 32'd5, 32'd4, 32'd0, 32'd50, fast);
  gamechip_clock to_40(clk, 1'b1, 32'd2, 32'd5, 32'd90, 32'd30, late);

  reg [7:0] a = 0, b = 0, c = 0, d = 0, e = 0;
  reg [11:0] long_count = 0;
  always @(posedge clk) a <= a + 1;
  always @(posedge slow) b <= a ^ c;
  always @(posedge fast) c <= b + in[7:0];
  always @(posedge late) d <= c;
  always @(negedge late) if (d != 0) e <= a;
  always @(posedge fast) long_count <= long_count == 700 ? 0 : long_count + 1;

  assign out = {b, c, d, e, long_count < 100};
  wire [63:0] peek = long_count;
endmodule
