// One unsigned item makes a whole `case` unsigned, so no other item is extended by its sign.
module signed_case_items(input signed [2:0] a, input signed [1:0] b, output reg [1:0] mixed, all_signed);
  always @* case (a)
    b: mixed = 1;
    3'd5: mixed = 2;
    default: mixed = 0;
  endcase
  always @* case (a)
    b: all_signed = 1;
    -3: all_signed = 2;
    default: all_signed = 0;
  endcase
endmodule
