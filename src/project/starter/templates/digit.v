// A number from 0 to 9 as the segments of a digit.
module digit (
    input      [3:0] number,
    output reg [6:0] segments  // From g down to a. A 1 gives light.
);
  always @* begin
    case (number)
      0: segments = 7'b0111111;
      1: segments = 7'b0000110;
      2: segments = 7'b1011011;
      3: segments = 7'b1001111;
      4: segments = 7'b1100110;
      5: segments = 7'b1101101;
      6: segments = 7'b1111101;
      7: segments = 7'b0000111;
      8: segments = 7'b1111111;
      default: segments = 7'b1101111;
    endcase
  end
endmodule
