// Shows what each device of a Nexys A7 does, for the page's tests.
module top (
    input clk, input [1:0] sw, input up, input right,
    output [13:0] led, output [2:0] rgb, output [6:0] seg, output dp, output an,
    output hsync, output vsync, output red, output blue,
    input ps2_clk, input ps2_data, input rx, output tx,
    output buzzer, output [3:0] key_row, input [3:0] key_col
);
  reg [16:0] count = 0;
  always @(posedge clk) count <= count + 1;
  assign buzzer = sw[1] & count[16];  // 763 Hz.
  assign tx = rx;

  // The last byte from the keyboard, the keypad's columns, and a button.
  reg [10:0] scan = 0;
  always @(negedge ps2_clk) scan <= {ps2_data, scan[10:1]};
  assign key_row = {3'b011, !sw[0]};
  assign led = {1'b0, up, ~key_col, scan[8:1]};

  assign rgb = {sw[0], sw[0], 1'b0};
  assign {an, dp, seg} = {1'b0, !sw[0], 7'b1111000};

  stripe picture (
      .clk(clk), .tick(count[1:0] == 0), .move(right),
      .hsync(hsync), .vsync(vsync), .red(red), .blue(blue)
  );
endmodule

// A red stripe, 16 pixels wide, on blue. It moves a pixel in each frame while `move` is 1.
module stripe (input clk, input tick, input move, output hsync, output vsync, output red, output blue);
  reg [9:0] x = 0, y = 0;
  reg [8:0] left = 100;
  always @(posedge clk) if (tick) begin
    x <= x == 799 ? 0 : x + 1;
    if (x == 799) y <= y == 524 ? 0 : y + 1;
    if (x == 0 && y == 480 && move) left <= left + 1;
  end
  wire visible = x < 640 && y < 480;
  assign red = visible && x >= left && x < left + 16;
  assign blue = visible && !red;
  assign hsync = !(x >= 656 && x < 752);
  assign vsync = !(y >= 490 && y < 492);
endmodule
