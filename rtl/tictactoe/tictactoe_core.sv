// The blocks of tic-tac-toe wired together, with an empty socket for the machine player.
//
// tictactoe_chip plugs a player circuit in for an FPGA. The simulator runs this module, and plugs
// in whichever player the user asks for. docs/machines/tictactoe.md describes the socket.
//
// A wire has one name in every block.
`default_nettype none

module tictactoe_core #(
    parameter int CLK_HZ = 12_000_000,  // the clock, in Hz; at 1,000 there is no divider
    parameter bit LCD    = 1,           // drive the LCD
    parameter bit BLINK  = 1            // blink the winning line, and the cell that waits for #
) (
    input wire clk,  // the clock

    // The keypad.
    output logic [3:0] key_row_n,     // the row being scanned, active low; bit 3 is the top row
    input  wire  [2:0] key_column_n,  // low for a pressed key in that row; bit 2 is on the left

    // The LED matrix.
    output logic [7:0] matrix_row,      // the row that is lit, one-hot; bit 7 is the top row
    output logic [7:0] matrix_red_n,    // its red dots, active low; bit 7 is the left column
    output logic [7:0] matrix_green_n,  // its green dots, in the same way

    // Single LEDs.
    output logic user,     // crosses are to move, or moved last in a finished game
    output logic w,        // somebody has won
    output logic refused,  // the last key did nothing

    // The LCD, on a 4-bit bus.
    output logic       lcd_rs,    // to the LCD: 0 for an instruction, 1 for a character
    output logic       lcd_e,     // the LCD takes the data as this falls
    output logic [3:0] lcd_data,  // the LCD's pins D7-D4

    // Straps, which are constants in an FPGA.
    input wire has_machine,      // there is a machine player; if not, two people play
    input wire two_at_power_on,  // the first game is for two players
    input wire by_hand,          // the keypad makes the machine's moves too, to load a game

    // The socket.
    output logic       tick,     // high for one clock in each millisecond
    output logic       clear,    // high through at least one tick before each game
    output logic       my_turn,  // high while the machine must decide
    output logic [9:1] crosses,  // the cells that hold a cross: the player's `mine`
    output logic [9:1] noughts,  // the cells that hold a nought: the player's `theirs`
    output logic [3:0] moves,    // how many marks there are, 0 to 9
    input  wire  [3:0] choice,   // the cell that the machine chooses, 1 to 9
    input  wire        played    // the machine decides on the cell on `choice`
);
  localparam int TICK_HZ = 1_000;

  logic power_on;
  logic k, r, zero, e;
  logic [3:0] digit;
  logic vacant, en_latch, two_players, picked, over;
  logic [9:1] target, winning, hidden, marked;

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

  // The low three bits are the matrix's mod-8 counter, the low four scan the keypad, and the
  // highest blinks at 1.95 Hz.
  logic [8:0] count_q;

  always_ff @(posedge clk) begin
    if (power_on) count_q <= '0;
    else if (tick) count_q <= count_q + 1'b1;
  end

  tictactoe_keyboard keyboard (
      .clk         (clk),
      .reset       (power_on),
      .tick        (tick),
      .count       (count_q[3:0]),
      .key_row_n   (key_row_n),
      .key_column_n(key_column_n),
      .k           (k),
      .r           (r),
      .zero        (zero),
      .e           (e),
      .digit       (digit)
  );

  tictactoe_control control (
      .clk            (clk),
      .power_on       (power_on),
      .tick           (tick),
      .has_machine    (has_machine),
      .two_at_power_on(two_at_power_on),
      .by_hand        (by_hand),
      .k              (k),
      .r              (r),
      .zero           (zero),
      .e              (e),
      .digit          (digit),
      .vacant         (vacant),
      .w              (w),
      .moves          (moves),
      .my_turn        (my_turn),
      .choice         (choice),
      .played         (played),
      .clear          (clear),
      .target         (target),
      .en_latch       (en_latch),
      .user           (user),
      .two_players    (two_players),
      .picked         (picked),
      .over           (over),
      .refused        (refused)
  );

  tictactoe_storage storage (
      .clk     (clk),
      .clear   (clear),
      .target  (target),
      .vacant  (vacant),
      .en_latch(en_latch),
      .user    (user),
      .noughts (noughts),
      .crosses (crosses),
      .moves   (moves)
  );

  tictactoe_lines lines (
      .noughts(noughts),
      .crosses(crosses),
      .w      (w),
      .winning(winning)
  );

  assign hidden = BLINK && count_q[8] ? winning : '0;
  assign marked = BLINK && !count_q[8] && picked ? target : '0;

  tictactoe_matrix matrix (
      .count_out     (count_q[2:0]),
      .noughts       (noughts & ~hidden),
      .crosses       (crosses & ~hidden),
      .marked        (marked),
      .matrix_row    (matrix_row),
      .matrix_red_n  (matrix_red_n),
      .matrix_green_n(matrix_green_n)
  );

  logic [4:0] position;
  logic [7:0] character;
  logic [5:0] lcd_pins;

  tictactoe_messages messages (
      .clk        (clk),
      .two_players(two_players),
      .user       (user),
      .picked     (picked),
      .target     (target),
      .refused    (refused),
      .over       (over),
      .w          (w),
      .position   (position),
      .character  (character)
  );

  lcd_driver #(
      .CLK_HZ(CLK_HZ)
  ) lcd (
      .clk      (clk),
      .reset    (power_on),
      .position (position),
      .character(character),
      .lcd_rs   (lcd_pins[5]),
      .lcd_e    (lcd_pins[4]),
      .lcd_data (lcd_pins[3:0])
  );

  // Synthesis removes whatever drives no pin.
  assign {lcd_rs, lcd_e, lcd_data} = LCD ? lcd_pins : '0;

`ifdef FORMAL
  logic [3:0] movers, others;  // how many marks `user` has, and the other side
  assign movers = 4'($countones(user ? crosses : noughts));
  assign others = 4'($countones(user ? noughts : crosses));

  always_ff @(posedge clk) begin
    the_straps_never_change : assume ($stable({has_machine, two_at_power_on, by_hand}));

    if (!clear) begin
      // `user` stays with the last mover for a clock, and for good if that move ends the game.
      if (over || $past(en_latch && vacant)) begin
        a_move_leaves_its_side_at_most_one_ahead :
        assert (movers == others || movers == others + 1);
      end else begin
        the_sides_take_turns : assert (movers == others || movers + 1 == others);
      end

      the_blinking_cells_are_the_last_movers :
      assert ((winning & ~(user ? crosses : noughts)) == '0);
    end

    // What the socket promises a player; proofs/tictactoe_best_proof.sv relies on it.
    if (my_turn) begin
      the_machine_is_asked_only_while_a_cell_is_empty : assert ((noughts | crosses) != '1);
      the_board_is_still_in_its_turn : assert ($stable({noughts, crosses}));
    end
  end

  always_comb the_machine_wins : cover (over && w && user && !two_players);
`endif
endmodule

`default_nettype wire
