// The steps of an initial block take effect in order: a fill, a file, and then one more word.
module memory_file (input [3:0] at, output [7:0] y);
  reg [7:0] words [0:15];
  integer n;
  initial begin
    for (n = 0; n < 16; n = n + 1) words[n] = 8'h55;
    $readmemh("words.hex", words, 2, 13);
    words[3] = 8'h01;
  end
  assign y = words[at];
endmodule
