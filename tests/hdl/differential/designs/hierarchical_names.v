// A module reads signals inside its instances and its generate blocks, with selects.
module doubler (input [5:0] x);
  wire [7:1] twice = {x, 1'b0};
endmodule

module hierarchical_names (input [5:0] a, input [1:0] at, output [7:0] y, output bit_at);
  doubler inner (.x(a));
  generate
    if (1) begin : block
      wire [2:5] reversed = a[3:0];
    end
  endgenerate
  assign y = inner.twice + 1;
  assign bit_at = block.reversed[at+2] ^ inner.twice[at+1];
endmodule
