// Words that a clocked block writes with `=`, and reads before, beside or after that.
module top(input clk, write, input [1:0] a, input [7:0] d, output reg [7:0] old, either, fresh);
  reg [7:0] first[0:3], beside[0:3], last[0:3];
  always @(posedge clk) begin
    old <= first[a];
    if (write) first[a] = d;

    if (write) beside[a] = d;
    else either <= beside[a];

    if (write) last[a] = d;
    fresh <= last[a];
  end
endmodule
