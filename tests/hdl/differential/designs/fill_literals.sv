// '1 and '0 fill whatever they are assigned to or compared with.
module fill_literals (
    input logic [11:0] a,
    output logic [11:0] masked,
    output logic [69:0] wide,
    output logic is_full
);
  localparam logic [12:3] MASK = '1;
  assign masked  = a & MASK;
  assign wide    = a[0] ? '1 : '0;
  assign is_full = a[2:0] == '1;
endmodule
