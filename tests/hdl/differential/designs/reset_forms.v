// Asynchronous resets in other forms than `if (rst) ... else ...`.
module reset_forms(input clk, rst, input [3:0] a, output [23:0] y);
  reg [3:0] last = 0, swapped = 0, either = 0, joined = 0, mixed = 0, kept = 0;
  assign y = {last, swapped, either, joined, mixed, kept};
  reg wrap = 0;
  always @(posedge clk) wrap <= &a[1:0];

  always @(posedge clk or posedge rst) begin : count
    last <= last + a;
    if (rst) last <= 3;
  end
  always @(posedge clk or posedge rst)
    if (!rst) swapped <= swapped ^ a;
    else swapped <= 9;
  always @(posedge clk or posedge rst or posedge wrap)
    if (rst) either <= 1;
    else if (wrap) either <= 1;
    else either <= either + 1;
  always @(posedge clk or posedge rst)
    if (rst || a == 5) joined <= 6;
    else begin
      joined <= joined - a;
      kept <= joined;
    end
  always @(posedge clk or posedge rst)
    if (rst) mixed = 2;
    else mixed <= mixed + a;
endmodule
