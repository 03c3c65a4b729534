// The comparator: the hint that a guess earns against a code.
//
// Neither has a digit twice, so each digit of the guess meets at most one digit of the code, and
// nothing can be counted twice.
`default_nettype none

module mastermind_comparator (
    input  wire  [11:0] code,
    input  wire  [11:0] guess,
    output logic [ 2:0] rr,     // digits that are right, and in the right place
    output logic [ 2:0] rw      // digits that are right, but in a wrong place
);
  logic [3:0] in_place, elsewhere;  // a bit for each digit of the guess

  always_comb begin
    for (int g = 0; g < 4; g++) begin
      in_place[g]  = guess[3*g+:3] == code[3*g+:3];
      elsewhere[g] = 1'b0;
      for (int c = 0; c < 4; c++) begin
        if (c != g && guess[3*g+:3] == code[3*c+:3]) elsewhere[g] = 1'b1;
      end
    end
  end

  assign rr = 3'(in_place[3]) + 3'(in_place[2]) + 3'(in_place[1]) + 3'(in_place[0]);
  assign rw = 3'(elsewhere[3]) + 3'(elsewhere[2]) + 3'(elsewhere[1]) + 3'(elsewhere[0]);
endmodule

`default_nettype wire
