// An item of a `casez` has wildcards beside a signal, or beside a loop's counter.
module wildcards_beside_variables (input [3:0] a, input [1:0] b, output reg y, output reg [2:0] z);
  integer n;
  always @* begin
    casez (a)
      {2'b1?, b}: y = 1;
      default: y = 0;
    endcase
    z = 0;
    for (n = 0; n < 3; n = n + 1) casez (a) {2'b??, n[1:0]}: z = n + 1; endcase
  end
endmodule
