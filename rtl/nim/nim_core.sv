// The blocks of Nim wired together, with an empty socket for the machine player.
//
// nim_chip plugs a player circuit in for an FPGA. The simulator runs this module, and plugs in
// whichever player the user asks for. docs/machines/nim.md describes the socket.
//
// In every bus, stack 1 has the lowest bits.
`default_nettype none

module nim_core #(
    parameter  int CLK_HZ = 12_000_000,     // the clock, in Hz; at 490 there is no divider
    parameter  int STACKS = 3,              // the number of stacks
    parameter  int WIDTH  = 3,              // the bits of a stack's count
    parameter  bit PACED  = 1,              // the machine takes pieces slowly enough to watch
    localparam int BAR    = 2 ** WIDTH - 1  // the most pieces in a stack
) (
    input wire clk,  // the clock

    // The buttons, active low.
    input wire [STACKS-1:0] take_n,   // a take button for each stack, active low
    input wire              done_n,   // the button that ends a turn, active low
    input wire              reset_n,  // the new-game button, active low

    // The switches, which count until the first piece is taken.
    input wire misere_sw,         // whoever takes the last piece loses
    input wire two_players_sw,    // a person is Player 2
    input wire second_starts_sw,  // Player 2 starts

    // The LEDs.
    output logic [  STACKS*BAR-1:0] bars,     // an LED for each piece
    output logic [STACKS*WIDTH-1:0] stacks,   // each stack's count; the socket has these too
    output logic [             1:0] turn,     // who is to move; bit 0 is Player 1
    output logic [             1:0] winner,   // who has won; bit 0 is Player 1
    output logic                    misere,   // taking the last piece loses; also for the socket
    output logic                    refused,  // the last button did nothing

    // Straps, which are constants in an FPGA.
    input wire [STACKS*WIDTH-1:0] fill,     // the stacks after a reset
    input wire                    by_hand,  // the buttons move for the machine, to load a game

    // The socket.
    output logic              tick,     // high for one clock, 490 times a second
    output logic              clear,    // high through at least one tick before each game
    output logic              my_turn,  // high while the machine must decide
    output logic [STACKS-1:0] held,     // this turn's stack, one-hot; 0 until a piece is taken
    input  wire  [STACKS-1:0] sel,      // the stack that the machine takes from, one-hot
    input  wire               take,     // the machine decides to take one piece
    input  wire               done      // the machine decides to end its turn
);
  localparam int TICK_HZ = 490;

  logic power_on;

  power_on_reset power_on_reset (
      .clk  (clk),
      .reset(power_on)
  );

  tick_divider #(
      .CLK_HZ (CLK_HZ),
      .TICK_HZ(TICK_HZ)
  ) divider (
      .clk  (clk),
      .reset(power_on),
      .tick (tick)
  );

  logic [6:0] count_q;
  logic sample, pace;

  always_ff @(posedge clk) begin
    if (power_on) count_q <= '0;
    else if (tick) count_q <= count_q + 1'b1;
  end

  assign sample = tick && count_q[1:0] == '1;  // every 8 ms
  assign pace   = tick && (count_q == '1 || !PACED);  // every 0.26 s

  // Each contact is of interest either as a level or as an edge.
  // verilator lint_off UNUSEDSIGNAL
  logic [STACKS+1:0] button_n, button_released, button_pressed;
  logic [2:0] switch_on, switch_rose, switch_fell;
  // verilator lint_on UNUSEDSIGNAL

  // The levels start low, so the game begins as if `reset` had just been pressed and released.
  debouncer #(
      .WIDTH(STACKS + 2)
  ) buttons (
      .clk   (clk),
      .reset (power_on),
      .sample(sample),
      .raw   ({reset_n, done_n, take_n}),
      .level (button_n),
      .rose  (button_released),
      .fell  (button_pressed)
  );

  debouncer #(
      .WIDTH(3)
  ) switches (
      .clk   (clk),
      .reset (power_on),
      .sample(sample),
      .raw   ({misere_sw, two_players_sw, second_starts_sw}),
      .level (switch_on),
      .rose  (switch_rose),
      .fell  (switch_fell)
  );

  logic [STACKS-1:0] stocked, select;

  nim_control #(
      .STACKS(STACKS)
  ) control (
      .clk               (clk),
      .reset             (!button_n[STACKS+1]),
      .tick              (tick),
      .pace              (pace),
      .want_misere       (switch_on[2]),
      .want_two_players  (switch_on[1]),
      .want_second_starts(switch_on[0]),
      .by_hand           (by_hand),
      .pressed           (button_pressed[STACKS-1:0]),
      .done_released     (button_released[STACKS]),
      .my_turn           (my_turn),
      .sel               (sel),
      .take              (take),
      .done              (done),
      .stocked           (stocked),
      .clear             (clear),
      .select            (select),
      .held              (held),
      .misere            (misere),
      .turn              (turn),
      .winner            (winner),
      .refused           (refused)
  );

  // Each instance gets its own share of every bus.
  nim_stack #(
      .WIDTH(WIDTH)
  ) stack[STACKS-1:0] (
      .clk    (clk),
      .clear  (clear),
      .fill   (fill),
      .select (select),
      .pieces (stacks),
      .bar    (bars),
      .stocked(stocked)
  );

`ifdef FORMAL
  always_ff @(posedge clk) begin
    the_straps_never_change : assume ($stable({fill, by_hand}));

    // What the socket promises a player; proofs/nim_best_proof.sv relies on it.
    if (my_turn) begin
      the_machine_is_asked_only_while_pieces_are_left : assert (stacks != '0);
      the_stacks_are_still_in_its_turn : assert ($stable(stacks));
    end
  end

  always_ff @(posedge clk) begin
    player_1_takes_the_last_piece_and_wins : cover (winner[0] && !misere && held != '0);
    player_2_wins_at_misere : cover (winner[1] && misere && held != '0);
    the_machine_ends_a_turn : cover ($past(my_turn && held != '0) && held == '0 && !clear);
  end
`endif
endmodule

`default_nettype wire
