// Tables that an `initial` block works out: from earlier words, in a `while`, and from real numbers.
`define FILL(n) case (n) 0: small_table[n] = 5; default: small_table[n] = 9; endcase
module tables_at_the_start(input [2:0] a, output [7:0] fibonacci, sine, filled, output high);
  reg [7:0] series [0:7], wave [0:7], small_table [0:7];
  integer i, k;
  initial begin
    series[0] = 1;
    series[1] = 1;
    i = 2;
    while (i < 8) begin
      series[i] = series[i - 1] + series[i - 2];
      i = i + 1;
    end
    for (i = 0; i < 8; i = i + 1) `FILL(i)
  end
  initial for (k = 0; k < 8; k = k + 1) wave[k] = $rtoi(100.0 * $sin(k / 4.0));
  supply1 vcc;
  assign {fibonacci, sine, filled, high} = {series[a], wave[a], small_table[a], vcc};
endmodule
