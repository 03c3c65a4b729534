// `repeat`, and `disable` as both `break` and `continue`.
module loops_and_jumps(input [7:0] a, output reg [7:0] power, output reg [3:0] first, sum);
  integer i, j, n;
  always @(a) begin
    power = 1;
    n = 3;
    repeat (n) begin
      power = power * a;
      n = n - 1;
    end
    first = 15;
    sum = 0;
    begin : search
      for (i = 0; i < 2; i = i + 1)
        for (j = 0; j < 4; j = j + 1) begin : round
          if (!a[4 * i + j]) disable round;
          sum = sum + j;
          if (sum > 2) begin
            first = 4 * i + j;
            disable search;
          end
        end
    end
  end
endmodule
