// The top module, with the ports that every Tiny Tapeout project has. The first input is the
// button, and the outputs go to a TinyVGA Pmod.
//
// The game's registers start from their initial values, as they do on an FPGA. A chip has none, so
// reset them with rst_n before you send the design to be made.
module tt_um_game (
    input  [7:0] ui_in,
    output [7:0] uo_out,
    input  [7:0] uio_in,
    output [7:0] uio_out,
    output [7:0] uio_oe,
    input        ena,
    input        clk,
    input        rst_n
);
  wire [7:0] light;
  wire [3:0] score;
  game #(.CLOCK_HZ(25_175_000)) game (.clk(clk), .button(ui_in[0]), .light(light), .score(score));

  wire hsync, vsync, red, green, blue;
  screen #(.CLOCKS_PER_PIXEL(1)) screen (
      .clk(clk), .light(light), .score(score), .hsync(hsync), .vsync(vsync),
      .rgb({red, green, blue})
  );
  assign uo_out  = {hsync, blue, green, red, vsync, blue, green, red};
  assign uio_out = 0;
  assign uio_oe  = 0;
endmodule
