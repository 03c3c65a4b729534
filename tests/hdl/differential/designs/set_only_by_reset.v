// Registers, and parts of them, that only the asynchronous reset assigns.
module set_only_by_reset (input clk, rst, input [3:0] a, output reg [7:0] step, position, mixed);
  always @(posedge clk or posedge rst)
    if (rst) begin
      step <= 3;
      position <= 0;
      mixed <= 8'hA0;
    end else begin
      position <= position + step;
      mixed[3:0] <= a;
    end
endmodule
