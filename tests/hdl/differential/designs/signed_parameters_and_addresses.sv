// A sign that comes with a `defparam`, and a negative address that must reach no word.
module scale #(parameter FACTOR = 3'd3) (input signed [7:0] x, output signed [11:0] y);
  assign y = x * FACTOR;
endmodule

module signed_parameters_and_addresses(input clk, input [7:0] a, output [11:0] scaled, output [7:0] word);
  scale u(a, scaled);
  defparam u.FACTOR = 4'sd15;

  typedef logic signed [2:0] step_t;
  step_t step;
  assign step = a[2:0];
  logic [7:0] words [0:7];
  initial for (int i = 0; i < 8; i++) words[i] = 0;
  always @(posedge clk) words[step] <= a;
  assign word = words[a[7:5]];
endmodule
