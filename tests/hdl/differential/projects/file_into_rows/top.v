// A file fills each row from its lowest index, whichever way the bounds run.
module top(input [1:0] row, column, output [7:0] word);
  reg [7:0] rows[3:0][0:3];
  initial $readmemh("words.hex", rows);
  assign word = rows[row][column];
endmodule
