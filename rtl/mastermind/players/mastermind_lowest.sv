// The `lowest` breaker: it counts up through the codes, and plays the first that would have earned
// every hint so far. From the start of a game, that always finds the code in time.
`default_nettype none

module mastermind_lowest (
    input  wire         clk,
    input  wire         my_turn,
    input  wire  [ 3:0] count,
    output logic [ 2:0] row,
    input  wire  [11:0] row_guess,
    input  wire  [ 2:0] row_rr,
    input  wire  [ 2:0] row_rw,
    output logic [11:0] guess,
    output logic        played
);
  logic [11:0] candidate_q;
  logic [ 2:0] fitted_q;     // the rows that the candidate has been found to fit
  logic        fetched_q;    // the RAM has had a clock to answer
  logic [2:0] rr, rw;

  mastermind_comparator comparator (
      .code (candidate_q),
      .guess(row_guess),
      .rr,
      .rw
  );

  logic fits_row, fits_all;
  assign fits_row = mastermind_pkg::is_valid(candidate_q) && rr == row_rr && rw == row_rw;
  assign fits_all = 4'(fitted_q) == count;

  always_ff @(posedge clk) begin
    if (!my_turn) begin
      candidate_q <= 12'o1234;
      fitted_q    <= '0;
      fetched_q   <= 1'b0;
    end else if (!fits_all) begin
      fetched_q <= !fetched_q;
      if (fetched_q && fits_row) begin
        fitted_q <= fitted_q + 1'b1;
      end else if (fetched_q) begin
        candidate_q <= candidate_q + 1'b1;
        fitted_q    <= '0;
      end
    end
  end

  assign row    = fitted_q;
  assign guess  = candidate_q;
  assign played = my_turn && fits_all;
endmodule

`default_nettype wire
