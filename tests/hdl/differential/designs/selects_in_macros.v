// A select inside a macro's text, from words whose range does not end at 0.
`define CELL(row, column) rows[row][column]
`define SET(vector, at) vector[at] = 1'b1

module selects_in_macros (input [11:0] a, input row, input [1:0] at, output [1:0] y,
                          output reg [2:7] marks);
  wire [8:3] rows [0:1];
  assign rows[0] = a[5:0];
  assign rows[1] = a[11:6];
  assign y = {`CELL(row, 4), `CELL(row, at + 3)};
  always @* begin
    marks = 0;
    `SET(marks, at + 3);
  end
endmodule
