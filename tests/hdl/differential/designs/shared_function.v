// Two blocks call one static function, and share a loop's counter.
module shared_function(input clk, input [7:0] a, b, output reg [3:0] x, y, z);
  integer i;
  function [3:0] ones(input [7:0] word);
    integer k;
    begin
      ones = 0;
      for (k = 0; k < 8; k = k + 1) ones = ones + word[k];
    end
  endfunction
  always @* x = ones(a);
  always @* for (i = 0; i < 4; i = i + 1) y[i] = ones(b) > i;
  always @(posedge clk) for (i = 0; i < 4; i = i + 1) z[i] <= ones(a ^ b) == i;
endmodule
