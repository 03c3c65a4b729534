// Clocks from a counter's bits, from a toggling register, and from a ripple counter.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  reg [5:0] count = 0;
  reg [3:0] limit = 0;
  reg slow = 0;
  always @(posedge clk) count <= count + 1;
  always @(posedge clk)
    if (limit >= in[3:0]) begin limit <= 0; slow <= ~slow; end
    else limit <= limit + 1;

  // A divided clock comes late, and so sees the values that its own edge has brought.
  reg [5:0] seen = 0;
  reg [7:0] ticks = 0, back = 0;
  always @(posedge count[2]) seen <= count;
  always @(posedge slow) if (in[4]) ticks <= ticks + 1;
  always @(posedge clk) back <= ticks;

  reg a = 0, b = 0, c = 0;
  always @(posedge slow) a <= ~a;
  always @(posedge a) b <= ~b;
  always @(posedge b) c <= ~c;

  assign out = {seen, ticks, back, a, b, c};
  wire [63:0] peek = {count, limit};
endmodule
