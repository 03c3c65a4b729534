// The engine: an alpha-beta search, with its stack in block RAM. See docs/checkers/search.md.
//
// One frame is in registers, and the frames above it are on the stack. A frame stands for a hop, so
// a capture of two pieces takes two frames with the same side to move. `ply` tells them apart.
`default_nettype none

module checkers_engine (
    input wire clk,    // the clock
    input wire reset,  // stop searching

    // The question. All but the position must stay until it is answered.
    input wire        start,     // begin at the end of this clock
    input wire [ 1:0] search,    // a search_e
    input wire [ 4:0] depth,     // the plies to search, from 1; for BEST, the most
    input wire [31:0] budget,    // for BEST, the clocks after which it gives its best move so far
    input wire [95:0] position,  // the position_t to search
    input wire [95:0] wanted,    // for FIND, the position_t to look for

    // The answer, which stays until the next start. FIND leaves the last three as they were.
    output logic        busy,       // there is none yet
    output logic [95:0] best,       // the position_t after the best move, not turned round
    output logic        can_move,   // there is a move
    output logic        must_jump,  // the moves are captures
    output logic        found,      // for FIND, they lead to `wanted`
    output logic [15:0] value,      // signed, for the side to move; -30,000 if it has no move
    output logic [ 4:0] horizon,    // the plies of the search that gave that value
    output logic [31:0] positions   // how many were searched; for PERFT, the count
);
  localparam logic signed [15:0] WIN = 16'sd30_000;
  localparam logic signed [15:0] INFINITE = WIN + 16'sd1;
  localparam int FRAMES = 64;  // a line has at most 31 steps and 23 jumps

  typedef enum logic [2:0] {
    IDLE,
    LOOK,   // end the line here, or choose a piece
    HOP,    // choose a way, push the frame, and make the hop
    LAND,   // jump on, or pass the turn
    BACK,   // pop a frame
    JUDGE,  // compare the hop's score with alpha and beta
    DEEPEN  // the root is done
  } state_e;

  typedef struct packed {
    checkers_pkg::position_t position;
    logic [4:0]              pieces;     // on the board
    logic [5:0]              ply;
    logic signed [15:0]      alpha;
    logic signed [15:0]      beta;
    logic                    capturing;
    logic [31:0]             untried;    // the pieces that are still to be moved
    logic [31:0]             piece;      // the one that is being moved, one-hot
    logic [3:0]              tried;      // its ways that are done
    logic [3:0]              favourite;  // the way to try first
  } frame_t;

  // The hop that last did well at a height of the stack, which is tried first there. At the root
  // that is the best move of the search before.
  typedef struct packed {
    logic [31:0] piece;
    logic [3:0]  way;
  } killer_t;

  state_e  state_q;
  frame_t  frame_q, above;
  killer_t killer;
  logic [$bits(frame_t)-1:0] stack[FRAMES];
  logic [$bits(killer_t)-1:0] killers[FRAMES];
  logic [5:0] height_q;
  logic [4:0] limit_q;  // the plies of the search that is under way
  logic is_new_q;       // a turn begins in this frame, and it has not been looked at
  logic is_leaf_q;      // its score is the evaluation's, and not `score_q`
  logic signed [15:0] score_q, evaluation, score, alpha, beta;
  logic [5:0] ply;
  assign {ply, alpha, beta} = {frame_q.ply, frame_q.alpha, frame_q.beta};

  // The moves.

  logic [31:0] jumpers, steppers, jumps_on, movable;
  logic [3:0] ways, open_ways, way;
  checkers_pkg::position_t after;

  checkers_move_generator generator (
      .position (frame_q.position),
      .jumpers  (jumpers),
      .steppers (steppers),
      .piece    (frame_q.piece),
      .capturing(frame_q.capturing),
      .ways     (ways),
      .way      (way),
      .after    (after),
      .jumps_on (jumps_on)
  );

  logic must_capture;
  assign must_capture = jumpers != 0;
  assign movable = (must_capture ? jumpers : steppers) & frame_q.untried;
  assign open_ways = ways & ~frame_q.tried;
  assign way = (open_ways & frame_q.favourite) != 0 ? frame_q.favourite : open_ways & -open_ways;

  // The scores.

  logic finding, counting, at_horizon, improves, cuts_off;
  assign finding = search == checkers_pkg::FIND;
  assign counting = search == checkers_pkg::PERFT || finding;
  assign at_horizon = is_new_q && ply >= 6'(limit_q) && (counting || !must_capture);
  assign score = is_leaf_q ? evaluation : score_q;
  assign improves = state_q == JUDGE && !counting && score_q > alpha;
  assign cuts_off = improves && score_q >= beta;

  checkers_evaluation judge (
      .clk     (clk),
      .start   (state_q == LOOK && at_horizon),
      .trained (search == checkers_pkg::BEST),
      .position(frame_q.position),
      .pieces  (frame_q.pieces),
      .value   (evaluation)
  );

  // The memories. Neither is read in a clock in which it is written.

  initial for (int i = 0; i < FRAMES; i++) killers[i] = '0;

  always_ff @(posedge clk) begin
    if (state_q == HOP) stack[height_q] <= frame_q;
    else above <= stack[height_q-1'b1];

    if (improves) killers[height_q] <= {frame_q.piece, way};
    else killer <= killers[height_q];
  end

  // The search.

  logic [31:0] clocks_q;
  logic [1:0] choices_q;  // the root has a first move, and a second
  logic is_done, out_of_time;

  assign busy = state_q != IDLE;
  assign is_done = search != checkers_pkg::BEST || limit_q == depth || !choices_q[1] ||
      alpha > WIN / 2 || alpha < -WIN / 2;
  assign out_of_time = search == checkers_pkg::BEST && limit_q > 1 && clocks_q >= budget;

  task automatic begin_root();
    frame_q.alpha   <= -INFINITE;
    frame_q.beta    <= INFINITE;
    frame_q.untried <= '1;
    is_new_q        <= 1'b1;
    state_q         <= LOOK;
  endtask

  task automatic return_with(input logic signed [15:0] result);
    score_q <= result;
    state_q <= height_q == 0 ? DEEPEN : BACK;
  endtask

  always_ff @(posedge clk) begin
    is_leaf_q <= 1'b0;
    case (state_q)
      LOOK: begin
        is_new_q          <= 1'b0;
        frame_q.capturing <= must_capture;
        frame_q.piece     <= (movable & killer.piece) != 0 ? killer.piece : movable & -movable;
        frame_q.favourite <= killer.way;
        frame_q.tried     <= '0;
        if (movable == 0) begin
          return_with(is_new_q ? 16'(ply) - WIN : alpha);
        end else begin
          is_leaf_q <= at_horizon;
          state_q   <= at_horizon ? BACK : HOP;
        end
      end
      HOP: begin
        frame_q.position <= after;
        frame_q.pieces   <= frame_q.pieces - 5'(frame_q.capturing);
        frame_q.untried  <= jumps_on;
        height_q         <= height_q + 1'b1;
        state_q          <= LAND;
      end
      LAND: begin
        if ((jumpers & frame_q.untried) == 0) begin
          frame_q.position <= checkers_pkg::turned(frame_q.position);
          frame_q.ply      <= ply + 1'b1;
          frame_q.alpha    <= -beta;
          frame_q.beta     <= -alpha;
          frame_q.untried  <= '1;
          is_new_q         <= 1'b1;
        end
        state_q <= LOOK;
      end
      BACK: begin
        frame_q  <= above;
        score_q  <= above.ply == ply ? score : -score;
        height_q <= height_q - 1'b1;
        state_q  <= JUDGE;
      end
      JUDGE: begin
        if (improves) frame_q.alpha <= score_q;
        frame_q.tried   <= frame_q.tried | way;
        frame_q.untried <= frame_q.untried & ~frame_q.piece;
        if (cuts_off) return_with(beta);
        else state_q <= open_ways != way ? HOP : LOOK;
      end
      DEEPEN: begin
        limit_q <= limit_q + 1'b1;
        if (is_done) state_q <= IDLE;
        else begin_root();
      end
      default: ;
    endcase

    if (reset || out_of_time) state_q <= IDLE;
    if (start) begin
      frame_q.position <= position;
      frame_q.pieces   <= 5'($countones(position[63:32] | position[31:0]));
      frame_q.ply      <= '0;
      height_q         <= '0;
      limit_q          <= search == checkers_pkg::BEST ? 5'd1 : depth;
      begin_root();
    end
  end

  // The answer. A capture's last hop gives the position, which counts once its first is judged.

  checkers_pkg::position_t leading_q;
  logic ended_turn_q, root_improved_q;
  assign can_move = choices_q[0];

  always_ff @(posedge clk) begin
    if (state_q == BACK) ended_turn_q <= above.ply != ply;
    if (improves && ply == 0 && ended_turn_q) leading_q <= after;
    root_improved_q <= improves && height_q == 0 && !out_of_time;
    if (root_improved_q) best <= leading_q;
    if (state_q == HOP && height_q == 0) must_jump <= frame_q.capturing;
    if (root_improved_q || (state_q == DEEPEN && !finding)) begin
      value   <= root_improved_q ? alpha : score_q;
      horizon <= limit_q;
    end

    if (start) begin
      clocks_q  <= '0;
      choices_q <= '0;
      found     <= 1'b0;
      if (!finding) positions <= '0;
    end else if (busy) begin
      clocks_q <= clocks_q + 1'b1;
      if (state_q == LOOK && (counting ? at_horizon : is_new_q)) begin
        if (!finding) positions <= positions + 1'b1;
        else if (frame_q.position == wanted) found <= 1'b1;
      end
      if (state_q == LOOK && is_new_q && ply == 1) choices_q <= {choices_q[0], 1'b1};
    end
  end
endmodule

`default_nettype wire
