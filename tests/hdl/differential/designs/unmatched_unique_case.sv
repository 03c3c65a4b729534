// Where no item of a `unique` or `priority` case matches, nothing is assigned. Where several do,
// the first wins.
module unmatched_unique_case (
    input logic clk,
    input logic [2:0] choice,
    input logic [3:0] a, b,
    output logic [3:0] held, with_default, first
);
  always @(posedge clk)
    unique case (choice)
      0: held <= a;
      5: held <= b;
    endcase

  always @* begin
    with_default = 9;
    priority case (choice)
      1: with_default = a;
      2: with_default = b;
    endcase
    unique casez (choice)
      3'b1??: first = a;
      3'b??1: first = b;
      default: first = 0;
    endcase
  end
endmodule
