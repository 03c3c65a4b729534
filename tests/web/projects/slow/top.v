// Far slower than real time on any computer: 64 multiplications that change on every clock.
module top (input clk, input sw, input up, output [2:0] led);
  reg [31:0] state = 1, mixed;
  integer round;
  always @* begin
    mixed = state;
    for (round = 0; round < 64; round = round + 1) mixed = (mixed ^ mixed >> 15) * 32'h2C1B3C6D + 1;
  end
  always @(posedge clk) state <= mixed;

  reg [7:0] count = 0;
  always @(posedge clk) count <= count + 1;
  assign led = {state[31:8] == {3{count}}, up, sw};
endmodule
