// Remembers which of the probed plays had the highest value. Ties go to the rightmost position,
// and then to the earlier probe, which is the direct play.
`default_nettype none

module ppm_best_so_far #(
    parameter int WIDTH = 8  // of a value, in bits
) (
    input  wire              clk,
    input  wire              my_turn,    // it starts afresh in each turn
    input  wire              gather,
    input  wire  [      2:0] probe,      // {add, position}
    input  wire  [WIDTH-1:0] value,      // of that probe
    output logic [      2:0] best_play,  // {add, position}
    output logic [WIDTH-1:0] best_value
);
  logic better;
  assign better = {value, ~probe[1:0]} > {best_value, ~best_play[1:0]};

  always_ff @(posedge clk) begin
    if (!my_turn) {best_play, best_value} <= '0;
    else if (gather && better) {best_play, best_value} <= {probe, value};
  end
endmodule

`default_nettype wire
