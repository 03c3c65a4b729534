// A `case` that fills a table runs one branch, also inside a function.
module case_in_initial (input [2:0] at, output [7:0] y, z);
  function [7:0] code(input [2:0] n);
    case (n)
      0, 1: code = 8'h11;
      2, 5: code = 8'h22;
      default: code = 8'h80 + n;
    endcase
  endfunction

  reg [7:0] direct [0:7], through_function [0:7];
  integer n;
  initial
    for (n = 0; n < 8; n = n + 1) begin
      case (n)
        3: direct[n] = 30;
        4, 6: direct[n] = 46;
        default: direct[n] = n;
      endcase
      through_function[n] = code(n);
    end
  assign y = direct[at];
  assign z = through_function[at];
endmodule
