// Breakout for a Basys 3 and a VGA monitor. BTNL and BTNR move the paddle, and BTNC serves. The
// digits count the bricks that are broken, and the LEDs the balls that are left.
module top (
    input             clk,  // 100 MHz.
    input             btnL,
    input             btnC,
    input             btnR,
    output     [ 2:0] led,
    output     [ 6:0] seg,
    output     [ 3:0] an,
    output            Hsync,
    output            Vsync,
    output reg [ 3:0] vgaRed,
    output reg [ 3:0] vgaGreen,
    output reg [ 3:0] vgaBlue
);
  // The game runs on a pixel clock of 100 MHz / 2 * 15.125 / 30, which is 25.2 MHz.
  wire feedback, unbuffered, pixel_clk;
  MMCME2_BASE #(
      .CLKIN1_PERIOD(10.0), .DIVCLK_DIVIDE(2), .CLKFBOUT_MULT_F(15.125), .CLKOUT0_DIVIDE_F(30.0)
  ) clock_manager (
      .CLKIN1(clk), .CLKFBIN(feedback), .CLKFBOUT(feedback), .CLKOUT0(unbuffered),
      .RST(1'b0), .PWRDWN(1'b0)
  );
  BUFG clock_buffer (.I(unbuffered), .O(pixel_clk));

  wire [9:0] x, y;
  wire visible, frame_end;
  vga_timing timing (
      .clk(pixel_clk), .x(x), .y(y), .visible(visible), .frame_end(frame_end),
      .hsync(Hsync), .vsync(Vsync)
  );

  // The buttons are read once a frame, which is longer than they bounce.
  reg left = 0, serve = 0, right = 0;
  always @(posedge pixel_clk) if (frame_end) {left, serve, right} <= {btnL, btnC, btnR};

  wire [11:0] colour;
  wire [7:0] score;
  breakout game (
      .clk(pixel_clk), .step(frame_end), .left(left), .right(right), .serve(serve),
      .x(x), .y(y), .colour(colour), .score(score), .balls(led)
  );
  always @(posedge pixel_clk) {vgaRed, vgaGreen, vgaBlue} <= visible ? colour : 0;

  score_display display (.score(score), .show_tens(y[6]), .seg(seg), .an(an));
endmodule
