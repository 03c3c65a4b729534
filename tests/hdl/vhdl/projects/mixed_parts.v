module Settings #(parameter STEP = 1, parameter real RATIO = 1.0, parameter MODE = "FAST",
                  parameter INVERT = "FALSE", parameter [63:0] MASK = 0)
                 (input CLK, output [7:0] Q);
  localparam integer EIGHTHS = RATIO * 8;
  reg [7:0] count = 0;
  always @(posedge CLK) count <= count + (MODE == "SLOW" ? STEP : 0) + EIGHTHS;
  assign Q = (INVERT == "TRUE" ? ~count : count) ^ MASK[63:56];
endmodule

module TABLE #(parameter [15:0] INIT = 0) (output O, input [3:0] A);
  assign O = INIT[A];
endmodule

module GATE #(parameter WIDTH = 2, parameter [3:0] INIT = 0, parameter ENABLED = "FALSE")
             (output O, input [WIDTH-1:0] I, input CE = 1'b1, input [2*WIDTH:0] UNUSED);
  assign O = ENABLED == "TRUE" && CE && INIT[I];
endmodule

module middle(clock, in, out);
  parameter N = 2;
  output [4*N-1:0] out;
  input [N-1:0] in;
  input clock;

  Accumulator #(.Width(N + 2), .Subtracts(1), .Start(5)) wide(.Clk(clock), .X({2'b00, in}), .Sum(out[5:0]));
  accumulator narrow(out[7:6], clock, in[1:0]);
  accumulator old_style(.clk(clock), .x(in), .sum(out[11:8]));
  defparam old_style.WIDTH = 4;
  Reverser plain(.Input(in), .Result(out[15:12]));
endmodule
