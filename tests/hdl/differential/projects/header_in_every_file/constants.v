parameter STEP = 3;
`define WIDTH 4
