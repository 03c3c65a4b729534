// Every kind of operator, narrow and wide, on changing values. Each result is folded into a register,
// so that one wrong bit on one clock shows for ever.
module operators #(parameter W = 8) (input clk, input [255:0] noise, output reg [W-1:0] sum = 0);
  wire [W-1:0] a = noise[W-1:0], b = noise[255-:W] >> noise[130:125];
  wire signed [W-1:0] sa = a, sb = b ^ {W{noise[77]}};
  wire [7:0] by = noise[140:133];
  reg [W-1:0] memory[0:11];
  reg [W-1:0] result = 0;
  reg [4:0] step = 0;

  always @(posedge clk) begin
    step <= step + 1;
    memory[by[3:0]] <= a;
    case (step)
      0: result <= a + b;
      1: result <= a - b;
      2: result <= a * b;
      3: result <= a / b;
      4: result <= a % b;
      5: result <= sa / sb;
      6: result <= sa % sb;
      7: result <= sa * sb;
      8: result <= a << by;
      9: result <= a >> by;
      10: result <= sa >>> by;
      11: result <= {a < b, a <= b, sa < sb, sa >= sb, a == b, a != b};
      12: result <= {&a[1:0], |b, ^a, ~^b, !b, a && b};
      13: result <= -a;
      14: result <= ~a & b | a ^ sum;
      15: result <= memory[by[7:4]];
      16: result <= noise[by+:W];
      17: result <= by[0] ? a : b;
      18: result[by[2:0]] <= by[7];
      19: result <= $countones(a);
      20: result <= 2 ** by[2:0];
      21: result <= $signed(by);
      default: result <= {a, b} >> step;
    endcase
    sum <= {sum[W-2:0], sum[W-1]} ^ result;
  end
endmodule

module top (input clk, output [15:0] led);
  reg [255:0] noise = {8{32'h9e3779b9}};
  always @(posedge clk) noise <= {noise[218:0], noise[255:219] ^ noise[250:214] + noise[36:0]};

  wire [7:0] a;
  wire [31:0] b;
  wire [32:0] c;
  wire [63:0] d;
  wire [99:0] e;
  operators #(8) narrow (clk, noise, a);
  operators #(32) half (clk, noise, b);
  operators #(33) odd (clk, noise, c);
  operators #(64) word (clk, noise, d);
  operators #(100) wide (clk, noise, e);
  assign led = {a, 4'b0, ^b, ^c, ^d, ^e};
endmodule
