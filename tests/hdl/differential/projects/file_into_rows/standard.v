module top(input [1:0] row, column, output [7:0] word);
  assign word = 8'h10 * row + column;
endmodule
