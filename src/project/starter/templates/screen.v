// Draws the game on a VGA monitor, at 640 by 480: a square for each place, and a bar for the score.
module screen #(
    parameter CLOCKS_PER_PIXEL = 4,  // There are 25 million pixels a second.
    parameter PLACES           = 8
) (
    input                   clk,
    input      [PLACES-1:0] light,
    input      [       3:0] score,
    output reg              hsync = 1,  // The two syncs are active low.
    output reg              vsync = 1,
    output reg [       2:0] rgb = 0
);
  // A line has 800 pixels and a frame 525 lines, of which the first 640 and 480 are seen.
  reg [1:0] phase = 0;
  reg [9:0] x = 0;
  reg [9:0] y = 0;
  wire next_pixel = phase == CLOCKS_PER_PIXEL - 1;
  always @(posedge clk) begin
    phase <= next_pixel ? 0 : phase + 1;
    if (next_pixel) x <= x == 799 ? 0 : x + 1;
    if (next_pixel && x == 799) y <= y == 524 ? 0 : y + 1;
  end

  // The picture is in columns of 64 pixels.
  wire [3:0] column = x[9:6];
  wire [3:0] place = PLACES - column;
  wire in_column = x < 640 && column >= 1 && x[5:0] < 56;
  wire in_square = in_column && column <= PLACES && y >= 180 && y < 236;
  wire in_bar = in_column && column <= score && y >= 280 && y < 296;

  localparam BLACK = 3'b000, BLUE = 3'b001, GREEN = 3'b010, RED = 3'b100, YELLOW = 3'b110;
  always @(posedge clk) begin
    hsync <= !(x >= 656 && x < 752);
    vsync <= !(y >= 490 && y < 492);
    if (in_square) rgb <= light[place] ? YELLOW : place == 0 ? RED : BLUE;
    else rgb <= in_bar ? GREEN : BLACK;
  end
endmodule
