// Shows two decimal digits, one at a time. The segments and the anodes are active low.
module score_display (
    input      [7:0] score,
    input            show_tens,  // It must change some hundreds of times a second.
    output reg [6:0] seg,        // From g down to a.
    output     [3:0] an
);
  assign an = show_tens ? 4'b1101 : 4'b1110;

  always @* begin
    case (show_tens ? score[7:4] : score[3:0])
      0: seg = 7'b1000000;
      1: seg = 7'b1111001;
      2: seg = 7'b0100100;
      3: seg = 7'b0110000;
      4: seg = 7'b0011001;
      5: seg = 7'b0010010;
      6: seg = 7'b0000010;
      7: seg = 7'b1111000;
      8: seg = 7'b0000000;
      default: seg = 7'b0010000;
    endcase
  end
endmodule
