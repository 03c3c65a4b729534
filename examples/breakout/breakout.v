// The rules of the game, and its picture.
module breakout (
    input             clk,
    input             step,       // Once a frame.
    input             left,
    input             right,
    input             serve,
    input      [ 9:0] x,          // The pixel that is being drawn,
    input      [ 9:0] y,
    output reg [11:0] colour,     // and its red, green and blue.
    output reg [ 7:0] score = 0,  // Two decimal digits.
    output reg [ 2:0] balls = 3'b111
);
  localparam SPEED = 4, RADIUS = 4;  // In pixels. Positions are those of centres.
  localparam PADDLE_Y = 448, PADDLE_REACH = 40;

  reg [9:0] paddle_x = 320;
  reg [9:0] ball_x = 320, ball_y = PADDLE_Y - 2 * RADIUS;
  reg goes_right = 1, goes_down = 0, in_play = 0;

  // Four rows of ten bricks, each of 64 by 16 pixels, begin at line 64. A row has 16 bits here, so
  // that a brick's number is just some bits of its position.
  localparam [63:0] WALL = {4{16'h03FF}};
  reg  [63:0] bricks = WALL;
  wire [ 5:0] brick_at_ball = {ball_y[5:4], ball_x[9:6]};
  wire [ 5:0] brick_at_pixel = {y[5:4], x[9:6]};

  function is_near(input [9:0] a, input [9:0] b, input [9:0] reach);
    is_near = a + reach >= b && a < b + reach;
  endfunction

  wire hits_brick = ball_y[9:6] == 1 && bricks[brick_at_ball];
  wire hits_paddle = ball_y == PADDLE_Y - 2 * RADIUS && is_near(ball_x, paddle_x, PADDLE_REACH + RADIUS);
  wire next_right = ball_x <= RADIUS || (goes_right && ball_x < 640 - RADIUS);
  wire next_down = ball_y <= RADIUS || (!hits_paddle && goes_down != hits_brick);

  always @(posedge clk) begin
    if (step && left && paddle_x > PADDLE_REACH) paddle_x <= paddle_x - 2 * SPEED;
    else if (step && right && paddle_x < 640 - PADDLE_REACH) paddle_x <= paddle_x + 2 * SPEED;
  end

  always @(posedge clk) begin
    if (step && !in_play) begin
      ball_x    <= paddle_x;
      ball_y    <= PADDLE_Y - 2 * RADIUS;
      goes_down <= 0;
      in_play   <= serve;
      if (serve && (balls == 0 || bricks == 0)) {bricks, score, balls} <= {WALL, 8'h00, 3'b111};
    end else if (step) begin
      ball_x     <= next_right ? ball_x + SPEED : ball_x - SPEED;
      ball_y     <= next_down ? ball_y + SPEED : ball_y - SPEED;
      goes_right <= next_right;
      goes_down  <= next_down;
      in_play    <= ball_y < 480 && bricks != 0;
      if (ball_y >= 480) balls <= balls >> 1;
      if (hits_brick) begin
        bricks[brick_at_ball] <= 0;
        score <= score[3:0] == 9 ? score + 7 : score + 1;
      end
    end
  end

  wire in_ball = is_near(x, ball_x, RADIUS) && is_near(y, ball_y, RADIUS);
  wire in_paddle = is_near(x, paddle_x, PADDLE_REACH) && is_near(y, PADDLE_Y, RADIUS);
  wire in_brick = y[9:6] == 1 && bricks[brick_at_pixel] && x[5:1] != 0 && y[3:1] != 0;
  always @* begin
    if (in_ball || in_paddle) colour = 12'hFFF;
    else if (!in_brick) colour = 12'h013;
    else if (y[5]) colour = y[4] ? 12'h4C5 : 12'hFD3;
    else colour = y[4] ? 12'hF92 : 12'hE33;
  end
endmodule
