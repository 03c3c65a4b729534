// The blocks of Mastermind wired together, with an empty socket for the machine breaker.
//
// mastermind_chip plugs a breaker circuit in for an FPGA. The simulator runs this module, and plugs
// in whichever player the user asks for. docs/machines/mastermind.md describes the socket.
`default_nettype none

module mastermind_core #(
    parameter int CLK_HZ = 100_000_000  // the clock, in Hz
) (
    input wire clk,  // the clock

    // The board.
    input  wire  [11:0] sw,           // a code or a guess, three bits to a digit
    input  wire  [ 1:0] sw_mode,      // SW15 stores the code; SW14 makes the machine the breaker
    input  wire  [ 3:0] btn,          // from bit 3: BTNL earlier, BTNC guess, BTNR later, BTNU draw
    input  wire         reset_n,      // the reset button, active low
    output logic [ 2:0] led_rr,       // the RR of the guess on show; 0 before the first guess
    output logic [ 2:0] led_rw,       // the RW of the guess on show; 0 before the first guess
    output logic        led_won,      // the breaker has found the code
    output logic        led_lost,     // eight guesses have missed the code
    output logic        led_refused,  // the last code or guess was ignored
    output logic [ 6:0] seg_n,        // segments g to a, active low
    output logic [ 7:0] an_n,         // anodes, active low; bit 0 is the rightmost digit
    output logic        lcd_rs,       // to the LCD: 0 for an instruction, 1 for a character
    output logic        lcd_e,        // the LCD takes the data as this falls
    output logic [ 7:0] lcd_data,     // the LCD's pins D7-D0

    // A simulation can draw the code itself. On a board both are 0.
    input wire        code_is_given,  // BTNU draws `given_code`, and not a random code
    input wire [11:0] given_code,     // the code to draw, three bits to a digit

    // The breaker's socket.
    output logic        clear,          // no game is in progress
    output logic        my_turn,        // high while the breaker must guess
    output logic [ 3:0] count,          // the guesses made so far, 0 to 8
    input  wire  [ 2:0] row,            // the row of the RAM that the breaker reads
    output logic [11:0] row_guess,      // that row's guess, one clock later
    output logic [ 2:0] row_rr,         // that row's RR, one clock later
    output logic [ 2:0] row_rw,         // that row's RW, one clock later
    input  wire  [11:0] machine_guess,  // the breaker's guess, three bits to a digit
    input  wire         played          // with `my_turn`: the chip takes the guess in this clock
);
  localparam int TICK_HZ = 500;

  // From the inputs.
  logic [11:0] switches;
  logic tick, power_on, reset, machine_breaks, moved, store, enter, left, right, draw;

  // From the game.
  logic [11:0] code, guess, page_guess;
  logic [2:0] page_rr, page_rw;
  logic [1:0] state;
  logic er, e_comp, e_ram, won, lost;

  logic [11:0] random_code, new_code, new_guess;
  logic [2:0] page;
  logic e_code, e_guess, playing;

  mastermind_inputs #(
      .CLK_HZ (CLK_HZ),
      .TICK_HZ(TICK_HZ)
  ) inputs (
      .clk           (clk),
      .sw            (sw),
      .sw_mode       (sw_mode),
      .btn           (btn),
      .reset_n       (reset_n),
      .tick          (tick),
      .power_on      (power_on),
      .reset         (reset),
      .switches      (switches),
      .machine_breaks(machine_breaks),
      .moved         (moved),
      .store         (store),
      .enter         (enter),
      .left          (left),
      .right         (right),
      .draw          (draw)
  );

  mastermind_code_source code_source (
      .clk     (clk),
      .power_on(power_on),
      .tick    (tick),
      .stir    (moved || enter || draw),
      .code    (random_code)
  );

  mastermind_machine_play #(
      .PAUSE_TICKS(TICK_HZ)
  ) machine_play (
      .clk      (clk),
      .tick     (tick),
      .guess_due(machine_breaks && state == mastermind_pkg::AWAIT_GUESS),
      .my_turn  (my_turn)
  );

  // The code comes from the switches or from the chip, and a guess from the switches or the socket.
  assign e_code    = store || draw;
  assign new_code  = !draw ? switches : code_is_given ? given_code : random_code;
  assign e_guess   = machine_breaks ? my_turn && played : enter;
  assign new_guess = machine_breaks ? machine_guess : switches;

  mastermind_game game (
      .clk            (clk),
      .reset          (reset),
      .e_code         (e_code),
      .new_code       (new_code),
      .e_guess        (e_guess),
      .new_guess      (new_guess),
      .state          (state),
      .er             (er),
      .e_comp         (e_comp),
      .e_ram          (e_ram),
      .count          (count),
      .won            (won),
      .lost           (lost),
      .code           (code),
      .guess          (guess),
      .display_address(page),
      .display_data   ({page_guess, page_rr, page_rw}),
      .breaker_address(row),
      .breaker_data   ({row_guess, row_rr, row_rw})
  );

  assign clear   = state == mastermind_pkg::AWAIT_CODE;
  assign playing = !clear;

  mastermind_pager pager (
      .clk  (clk),
      .clear(reset || er),
      .e_ram(e_ram),
      .count(count),
      .left (left),
      .right(right),
      .page (page)
  );

  // A refusal stays on show until something is accepted, or a digit's switch moves.
  logic refused_q;  // for whatever reason
  logic invalid_q;  // because the code or the guess broke the rules

  always_ff @(posedge clk) begin
    if (reset || er || e_comp) begin
      refused_q <= 1'b0;
      invalid_q <= 1'b0;
    end else if (e_code || e_guess || enter) begin
      refused_q <= 1'b1;
      invalid_q <= playing ? e_guess : e_code;
    end else if (moved) begin
      refused_q <= 1'b0;
      invalid_q <= 1'b0;
    end
  end

  assign {led_rr, led_rw} = count != 0 ? {page_rr, page_rw} : '0;
  assign led_won          = won;
  assign led_lost         = lost;
  assign led_refused      = refused_q;

  mastermind_digits digits (
      .clk   (clk),
      .reset (power_on),
      .tick  (tick),
      .count (count),
      .shown (machine_breaks && playing ? guess : switches),
      .reveal(lost),
      .code  (code),
      .seg_n (seg_n),
      .an_n  (an_n)
  );

  logic [4:0] position;
  logic [7:0] character;

  mastermind_lcd_text lcd_text (
      .position  (position),
      .playing   (playing),
      .won       (won),
      .lost      (lost),
      .invalid   (invalid_q),
      .count     (count),
      .code      (code),
      .page      (page),
      .page_guess(page_guess),
      .page_rr   (page_rr),
      .page_rw   (page_rw),
      .character (character)
  );

  lcd_driver #(
      .CLK_HZ   (CLK_HZ),
      .BUS_WIDTH(8)
  ) lcd (
      .clk      (clk),
      .reset    (power_on),
      .position (position),
      .character(character),
      .lcd_rs   (lcd_rs),
      .lcd_e    (lcd_e),
      .lcd_data (lcd_data)
  );

`ifdef FORMAL
  // What the socket promises a breaker; proofs/mastermind_breaker_proof.sv relies on it.
  always_ff @(posedge clk) begin
    if (my_turn) the_breaker_is_asked_only_while_a_guess_is_left : assert (count < 4'd8);
    if (my_turn && $past(my_turn)) the_count_is_still_in_its_turn : assert ($stable(count));
  end

  always_ff @(posedge clk) begin
    the_second_guess_wins : cover (won && count == 4'd2);
    a_game_is_lost : cover (lost);
  end
`endif
endmodule

`default_nettype wire
