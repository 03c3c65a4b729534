// Signed nets meet unsigned ports, whole, in braces and in parts.
module halve (input [5:0] x, output [5:0] half);
  assign half = x >> 1;
endmodule

module signed_connections (input [5:0] a, output [9:0] y, z);
  wire signed [5:0] value = a;
  wire signed [3:0] narrow = a[3:0];
  wire signed [5:0] first, second;
  halve one (.x({value}), .half(first[5:0]));
  halve two (.x(narrow), .half(second));
  assign y = first;
  assign z = second - value;
endmodule
