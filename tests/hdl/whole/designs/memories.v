// Memories of several widths, with two clocks, two write ports, and initial contents.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  reg [11:0] picture[0:4095];
  reg [69:0] wide[0:7];
  reg [4:0] few[2:9];
  integer i;
  initial begin
    for (i = 0; i < 4096; i = i + 1) picture[i] = i * 7;
    for (i = 0; i < 8; i = i + 1) wide[i] = {i[5:0], 64'd99};
    for (i = 2; i < 10; i = i + 1) few[i] = i;
  end

  reg [1:0] div = 0;
  reg [11:0] address = 0, pixel = 0;
  always @(posedge clk) div <= div + 1;
  always @(posedge clk) if (in[0]) picture[address + in[3:1]] <= in[11:0];
  always @(posedge div[1]) begin
    address <= address + 1;
    pixel <= picture[address];
  end

  always @(posedge clk) begin
    if (in[4]) wide[in[7:5]] <= {wide[in[7:5]][68:0], in[8]};
    if (in[9]) few[2 + in[2:0]] <= pixel[4:0];
    if (in[10]) few[2 + in[5:3]][2:0] <= in[13:11];
  end

  wire [69:0] word = wide[address[2:0]];
  assign out = {pixel, word[69:60], word[7:0], few[2 + address[5:3]]};
  wire [63:0] peek = address;
endmodule
