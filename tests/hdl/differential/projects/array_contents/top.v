// Each way to fill an array at the start, and their order.
module rom #(parameter FILE = "", parameter SEED = 0) (input [3:0] address, output [7:0] word);
  reg [7:0] words[0:15];
  function [7:0] square(input [7:0] x);
    square = x * x;
  endfunction
  generate
    if (FILE != "") begin : loaded
      initial $readmemh(FILE, words, 0, 15);
    end else begin : computed
      integer i;
      initial for (i = 0; i <= 16; i = i + 1) words[i] = square(i) + SEED;
    end
  endgenerate
  assign word = words[address];
endmodule

module top(input clk, rst, input [3:0] a, b, output [7:0] p, q, r, s, t, u, w);
  localparam STEM = "words";
  rom #("words.hex") from_file(a, p);
  rom #(.SEED(3)) from_loop(a, q);
  rom #({STEM, ".hex"}) from_joined_name(b, r);

  integer i, j;
  reg [7:0] layered[17:2], backwards[0:15], grid[0:3][1:4], registers[0:15];
  initial begin
    for (i = 2; i < 18; i = i + 1) layered[i] = 8'hf0 | i;
    $readmemb("patch.txt", layered);
    layered[9] = 1;
    $readmemh("words.hex", backwards, 15, 0);
    for (i = 0; i < 4; i = i + 1)
      for (j = 1; j < 5; j = j + 1)
        case (i)
          0: grid[i][j] = j;
          default: grid[i][j] = 16 * i + j;
        endcase
    $readmemh("words.hex", registers);
  end
  always @(posedge clk or posedge rst)
    if (rst) registers[1] <= 0;
    else registers[2] <= registers[2] + a;

  assign s = layered[a + 2];
  assign t = backwards[a];
  wire [31:0] row = a[1:0], column = b[1:0] + 1;
  assign u = grid[row][column];
  assign w = registers[b];
endmodule
