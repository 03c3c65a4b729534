// Asynchronous resets, sets and loads, and a counter that resets itself.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  reg [7:0] cleared = 0, preset = 0, loaded = 0, value = 0, both = 0;
  always @(posedge clk or posedge in[0])
    if (in[0]) cleared <= 0;
    else cleared <= cleared + 1;
  wire preset_n = !(in[1] & in[2]);
  always @(posedge clk or negedge preset_n)
    if (!preset_n) preset <= 8'hA5;
    else preset <= preset - 1;

  // A simulator loads only at edges, so the value holds still during the load.
  always @(posedge clk) if (!in[3]) value <= cleared;
  always @(posedge clk or posedge in[3])
    if (in[3]) loaded <= value;
    else loaded <= loaded + 3;

  reg [3:0] decade = 0;
  reg [7:0] tens = 0;
  wire is_ten = decade == 10;
  always @(posedge clk or posedge is_ten)
    if (is_ten) decade <= 0;
    else decade <= decade + 1;
  always @(posedge is_ten) tens <= tens + 1;

  assign out = {cleared[7:4], preset[7:5], loaded, both, decade, tens};
  wire [63:0] peek = {cleared, preset};
endmodule
