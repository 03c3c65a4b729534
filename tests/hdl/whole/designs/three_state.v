// Pins that go both ways, through instances and from a register, and a bus inside the design.
module open_drain(inout pin, input low, output level);
  assign pin = low ? 1'b0 : 1'bz;
  assign level = pin;
endmodule

module source(input enable, input [3:0] value, output [3:0] bus);
  assign bus = enable ? value : 4'bz;
endmodule

module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  wire first, second;
  open_drain one(io[0], in[0], first);
  open_drain two(io[0], in[1] & in[2], second);

  reg registered = 0;
  always @(posedge clk)
    if (in[3]) registered <= 1'bz;
    else if (in[4]) registered <= in[5];
  assign io[1] = registered;

  reg chosen;
  always_comb
    case (in[7:6])
      1: chosen = 1;
      2: chosen = in[8];
      default: chosen = 1'bz;
    endcase
  assign io[2] = chosen;

  wire [3:0] bus;
  source low(in[9], in[3:0], bus);
  source high(!in[9], in[7:4], bus);

  reg [3:0] sampled = 0;
  always @(posedge clk) sampled <= io;
  assign out = {first, second, sampled, bus};
  wire [63:0] peek = io;
endmodule
