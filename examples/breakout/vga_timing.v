// The timing of a picture of 640 by 480, at 60 frames a second.
module vga_timing (
    input            clk,        // About 25.175 MHz.
    output reg [9:0] x = 0,
    output reg [9:0] y = 0,
    output           visible,    // The pixel at x, y is in the picture.
    output           frame_end,  // 1 for one clock, after the last line of the picture.
    output reg       hsync = 1,  // Active low. Both syncs are a clock late, as the colour is.
    output reg       vsync = 1
);
  assign visible   = x < 640 && y < 480;
  assign frame_end = x == 0 && y == 480;

  always @(posedge clk) begin
    x <= x == 799 ? 0 : x + 1;
    if (x == 799) y <= y == 524 ? 0 : y + 1;
    hsync <= !(x >= 656 && x < 752);
    vsync <= !(y >= 490 && y < 492);
  end
endmodule
