// Latches, a flip-flop made of two, and a latch made of two gates.
module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);
  reg [3:0] held = 0, partly = 0, master = 0, slave = 0;
  always @* if (in[4]) held = in[3:0];
  always @*
    case (in[6:5])
      1: partly = held;
      2: partly[1:0] = in[8:7];
    endcase

  reg [3:0] count = 0;
  always @(posedge clk) count <= count + 1;
  always @* if (!in[9]) master = count;
  always @* if (in[9]) slave = master;

  reg has_started = 0;
  always @(posedge clk) has_started <= 1;
  wire set = has_started & in[10] & in[11], clear = !has_started | (in[10] & !in[11]);
  wire q, q_n;
  assign q = ~(clear | q_n), q_n = ~(set | q);

  assign out = {held, partly, slave, q};
  wire [63:0] peek = master;
endmodule
