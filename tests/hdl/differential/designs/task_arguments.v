// A task's inout argument is copied in and out again, also on a path that does not write it.
module task_arguments (input [15:0] a, output reg [3:0] largest, output reg [7:0] sum);
  task keep_larger(input [3:0] candidate, inout [3:0] so_far);
    if (candidate > so_far) so_far = candidate;
  endtask

  task add(input [3:0] left, right, output [4:0] total);
    total = left + right;
  endtask

  integer n;
  always @* begin
    largest = 1;
    for (n = 0; n < 16; n = n + 4) keep_larger(a[n+:4], largest);
    add(a[3:0], largest, sum);
  end
endmodule
