// Catch the light. A light runs to the right along a row. Press the button while it is in the last
// place to score a point; press at any other time, and the score goes back to 0.
module game #(
    parameter CLOCK_HZ = 100_000_000,
    parameter PLACES   = 8
) (
    input                   clk,
    input                   button,     // 1 while it is pressed.
    output reg [PLACES-1:0] light = 1 << (PLACES - 1),
    output reg [       3:0] score = 0   // From 0 to 9.
);
  // A tick is one clock cycle in each 10 ms. Slow logic waits for it, and needs no clock of its own.
  localparam CLOCKS_PER_TICK = CLOCK_HZ / 100;
  reg  [23:0] clocks = 0;
  wire        tick = clocks == CLOCKS_PER_TICK - 1;
  always @(posedge clk) clocks <= tick ? 0 : clocks + 1;

  // A button bounces for a few milliseconds, so the game looks at it only on ticks.
  reg [1:0] synchronised = 0;
  reg       was_down = 0;
  wire      is_down = synchronised[1];
  wire      pressed = tick && is_down && !was_down;
  always @(posedge clk) begin
    synchronised <= {synchronised[0], button};
    if (tick) was_down <= is_down;
  end

  // The light stays in each place for 25 ticks at first, and for 2 fewer with each point.
  reg [4:0] ticks = 0;
  always @(posedge clk) begin
    if (tick && ticks >= 24 - 2 * score) begin
      ticks <= 0;
      light <= {light[0], light[PLACES-1:1]};
    end else if (tick) begin
      ticks <= ticks + 1;
    end
  end

  always @(posedge clk) begin
    if (pressed && !light[0]) score <= 0;
    else if (pressed && score < 9) score <= score + 1;
  end
endmodule
