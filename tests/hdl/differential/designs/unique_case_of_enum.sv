// A `unique case` that lists every state needs no default, though a bit pattern is left over.
module unique_case_of_enum (
    input  logic clk, rst, go,
    output logic [1:0] phase
);
  enum logic [1:0] {WAITING, RUNNING, RESTING} state = WAITING, next;

  always_comb
    unique case (state)
      WAITING: if (go) next = RUNNING; else next = WAITING;
      RUNNING: next = RESTING;
      RESTING: next = WAITING;
    endcase

  always_ff @(posedge clk)
    if (rst) state <= WAITING;
    else state <= next;
  assign phase = state;
endmodule
