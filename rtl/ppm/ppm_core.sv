// The six blocks of Ppm wired together, with an empty socket at each seat.
//
// ppm_chip plugs player circuits in for an FPGA. The simulator runs this module, and plugs in
// whichever players the user asks for. docs/machines/ppm.md describes the socket.
//
// A wire has one name in every block: the one from the report.
`default_nettype none

module ppm_core #(
    parameter int CLK_HZ = 25_175_000  // the clock, in Hz
) (
    input wire clk,  // the clock

    // The board.
    input  wire  [7:0] sw,     // SW7-SW4 play on PD3-PD0; SW0 adds; SW3-SW0 are the test digit
    input  wire  [3:0] btn,    // BTN3 and BTN2 start turns; BTN1 resets; BTN0 shows the points
    output logic [7:0] ld,     // the LEDs: RD on 7-4, an addition on 3, the state on 2-0
    output logic [6:0] seg_n,  // segments g to a, active low
    output logic [3:0] an_n,   // the anodes of PD3 to PD0, active low

    // A simulation can deal the digits and the code itself. On a board the inputs are all 0.
    output logic       grd,             // the chip takes a digit at the end of this clock
    input  wire        digit_is_given,  // deal `given_digit`, and not a random digit
    input  wire  [3:0] given_digit,     // the digit to deal, 0 to 9
    input  wire        code_is_given,   // deal `given_code`, and not a random code
    input  wire  [7:0] given_code,      // the code to deal; PD1's digit is the upper half

    // What both sockets carry.
    output logic        p2clk,  // the players' `tick`: high for one clock in each 1/48 s
    output logic        clear,  // high through at least one tick before each game
    output logic [ 3:0] rd,     // the random digit to play now, 0 to 9
    output logic [ 3:0] r1d,    // the digit that comes after `rd`
    output logic [ 3:0] r2d,    // the digit that comes after `r1d`
    output logic [15:0] disp,   // the four displays; PD3 is in the highest bits
    output logic [ 7:0] p1pt,   // Player 1's points
    output logic [ 7:0] p2pt,   // Player 2's points

    // The socket of Player 1.
    input  wire        seat1_is_machine,  // a circuit plays here, and not a person
    output logic       seat1_my_turn,     // high while the circuit must decide
    output logic [3:0] seat1_brwd,        // the digit that the probed or scored play puts down
    output logic [1:0] seat1_nsd,         // that play's adjacency, 0 to 3
    output logic [7:0] seat1_rwd,         // that play's regular reward
    output logic       seat1_scored,      // high for one clock as either player's play is scored
    output logic       seat1_mine,        // the scored play is this player's own
    output logic [3:0] seat1_psel,        // the scored play's position, one-hot; otherwise 0
    output logic [7:0] seat1_coderwd,     // the scored play's code reward; otherwise 0
    input  wire  [3:0] seat1_sel,         // the position to probe or play, one-hot; bit 0 is PD0
    input  wire        seat1_add,         // 1 adds the digit to the display; 0 plays it directly
    input  wire        seat1_played,      // the circuit decides on that play
    input  wire        seat1_skip,        // the circuit decides to skip

    // The socket of Player 2.
    input  wire        seat2_is_machine,  // a circuit plays here, and not a person
    output logic       seat2_my_turn,     // high while the circuit must decide
    output logic [3:0] seat2_brwd,        // the digit that the probed or scored play puts down
    output logic [1:0] seat2_nsd,         // that play's adjacency, 0 to 3
    output logic [7:0] seat2_rwd,         // that play's regular reward
    output logic       seat2_scored,      // high for one clock as either player's play is scored
    output logic       seat2_mine,        // the scored play is this player's own
    output logic [3:0] seat2_psel,        // the scored play's position, one-hot; otherwise 0
    output logic [7:0] seat2_coderwd,     // the scored play's code reward; otherwise 0
    input  wire  [3:0] seat2_sel,         // the position to probe or play, one-hot; bit 0 is PD0
    input  wire        seat2_add,         // 1 adds the digit to the display; 0 plays it directly
    input  wire        seat2_played,      // the circuit decides on that play
    input  wire        seat2_skip,        // the circuit decides to skip
    input  wire  [7:0] seat2_code         // the code digits that it has discovered; 0 where unknown
);
  // From Block 1.
  logic [2:0] str;
  logic [3:0] stdisp;
  logic [1:0] dispsel;
  logic p1sturn, p2sturn, selplyr, add, gtrd, getcode, stpsel, calcpts, stp1pt, stp2pt, clff;
  logic bpds, bpdf;

  // From Block 2.
  logic [3:0] swsel, swflip, trd, lpsel;
  logic sysclk, p1play, p1playsynch, p2playsynch, reset, shpts, power_on, lpdprd, lptovf;

  // From Blocks 3 and 6.
  logic [3:0] human_sel, p1sel, p2sel;
  logic [7:0] p2code;
  logic human_add, human_played, human_skip;
  logic machine1_played, machine1_skip, machine2_played, machine2_skip;
  logic p1add, p1played, p1skip, p2add, p2played, p2skip;

  // From Block 4.
  logic [3:0] psel, brwd;
  logic [1:0] encpsel;
  logic [7:0] coderwd;
  logic       pdprd;

  // From Block 5.
  logic [1:0] nsd;
  logic [7:0] rwd, npt;
  logic       ptovf;

  // From the digit source.
  logic [3:0] random_digit;
  logic [7:0] random_code;

  ppm_control control (
      .clk          (clk),
      .reset        (reset),
      .sysclk       (sysclk),
      .p1_is_machine(seat1_is_machine),
      .p2_is_machine(seat2_is_machine),
      .p1play       (p1play),
      .p1playsynch  (p1playsynch),
      .p2playsynch  (p2playsynch),
      .shpts        (shpts),
      .p1played     (p1played),
      .p1skip       (p1skip),
      .p1add        (p1add),
      .p2played     (p2played),
      .p2skip       (p2skip),
      .p2add        (p2add),
      .nsd          (nsd),
      .lpsel        (lpsel),
      .lpdprd       (lpdprd),
      .lptovf       (lptovf),
      .str          (str),
      .clear        (clear),
      .p1sturn      (p1sturn),
      .p2sturn      (p2sturn),
      .selplyr      (selplyr),
      .add          (add),
      .grd          (grd),
      .gtrd         (gtrd),
      .getcode      (getcode),
      .stpsel       (stpsel),
      .calcpts      (calcpts),
      .stdisp       (stdisp),
      .stp1pt       (stp1pt),
      .stp2pt       (stp2pt),
      .clff         (clff),
      .dispsel      (dispsel),
      .bpds         (bpds),
      .bpdf         (bpdf)
  );

  ppm_input_output #(
      .CLK_HZ(CLK_HZ)
  ) input_output (
      .clk        (clk),
      .sw         (sw),
      .btn        (btn),
      .ld         (ld),
      .seg_n      (seg_n),
      .an_n       (an_n),
      .p2clk      (p2clk),
      .sysclk     (sysclk),
      .swsel      (swsel),
      .swflip     (swflip),
      .trd        (trd),
      .p1play     (p1play),
      .p1playsynch(p1playsynch),
      .p2playsynch(p2playsynch),
      .reset      (reset),
      .shpts      (shpts),
      .power_on   (power_on),
      .stpsel     (stpsel),
      .calcpts    (calcpts),
      .clff       (clff),
      .psel       (psel),
      .pdprd      (pdprd),
      .ptovf      (ptovf),
      .lpsel      (lpsel),
      .lpdprd     (lpdprd),
      .lptovf     (lptovf),
      .dispsel    (dispsel),
      .bpds       (bpds),
      .bpdf       (bpdf),
      .disp       (disp),
      .p1pt       (p1pt),
      .p2pt       (p2pt),
      .rd         (rd),
      .r1d        (r1d),
      .r2d        (r2d),
      .p2code     (p2code),
      .add        (add),
      .str        (str)
  );

  ppm_human_play human_play (
      .swflip     (swflip),
      .sw0        (trd[0]),
      .p2playsynch(p2playsynch),
      .sel        (human_sel),
      .add        (human_add),
      .played     (human_played),
      .skip       (human_skip)
  );

  ppm_play_check play_check (
      .clk       (clk),
      .reset     (reset),
      .p1sturn   (p1sturn),
      .p2sturn   (p2sturn),
      .add       (add),
      .grd       (grd),
      .gtrd      (gtrd),
      .getcode   (getcode),
      .stdisp    (stdisp),
      .stp1pt    (stp1pt),
      .stp2pt    (stp2pt),
      .p1sel     (p1sel),
      .p2sel     (p2sel),
      .lpsel     (lpsel),
      .next_digit(digit_is_given ? given_digit : random_digit),
      .next_code (code_is_given ? given_code : random_code),
      .swsel     (swsel),
      .trd       (trd),
      .npt       (npt),
      .disp      (disp),
      .p1pt      (p1pt),
      .p2pt      (p2pt),
      .rd        (rd),
      .r1d       (r1d),
      .r2d       (r2d),
      .psel      (psel),
      .encpsel   (encpsel),
      .brwd      (brwd),
      .pdprd     (pdprd),
      .coderwd   (coderwd)
  );

  ppm_points_calculation points_calculation (
      .disp   (disp),
      .brwd   (brwd),
      .encpsel(encpsel),
      .coderwd(coderwd),
      .selplyr(selplyr),
      .p1pt   (p1pt),
      .p2pt   (p2pt),
      .nsd    (nsd),
      .rwd    (rwd),
      .npt    (npt),
      .ptovf  (ptovf)
  );

  ppm_machine_play machine_play1 (
      .thinking    (p1sturn && seat1_is_machine),
      .storing     (stp1pt),
      .calcpts     (calcpts),
      .chip_psel   (lpsel),
      .chip_brwd   (brwd),
      .chip_nsd    (nsd),
      .chip_rwd    (rwd),
      .chip_coderwd(coderwd),
      .my_turn     (seat1_my_turn),
      .brwd        (seat1_brwd),
      .nsd         (seat1_nsd),
      .rwd         (seat1_rwd),
      .scored      (seat1_scored),
      .mine        (seat1_mine),
      .psel        (seat1_psel),
      .coderwd     (seat1_coderwd),
      .sel         (seat1_sel),
      .played      (seat1_played),
      .skip        (seat1_skip),
      .legal_play  (machine1_played),
      .legal_skip  (machine1_skip)
  );

  ppm_machine_play machine_play2 (
      .thinking    (p2sturn && seat2_is_machine),
      .storing     (stp2pt),
      .calcpts     (calcpts),
      .chip_psel   (lpsel),
      .chip_brwd   (brwd),
      .chip_nsd    (nsd),
      .chip_rwd    (rwd),
      .chip_coderwd(coderwd),
      .my_turn     (seat2_my_turn),
      .brwd        (seat2_brwd),
      .nsd         (seat2_nsd),
      .rwd         (seat2_rwd),
      .scored      (seat2_scored),
      .mine        (seat2_mine),
      .psel        (seat2_psel),
      .coderwd     (seat2_coderwd),
      .sel         (seat2_sel),
      .played      (seat2_played),
      .skip        (seat2_skip),
      .legal_play  (machine2_played),
      .legal_skip  (machine2_skip)
  );

  ppm_digit_source digit_source (
      .clk     (clk),
      .power_on(power_on),
      .stir    (p1playsynch || p2playsynch || swflip != 0),
      .digit   (random_digit),
      .code    (random_code)
  );

  // Each seat's decision comes from Block 3 or from Block 6, as the version requires.
  assign p1sel    = seat1_is_machine ? seat1_sel : human_sel;
  assign p1add    = seat1_is_machine ? seat1_add : human_add;
  assign p1played = seat1_is_machine ? machine1_played : human_played;
  assign p1skip   = seat1_is_machine ? machine1_skip : human_skip;

  assign p2sel    = seat2_is_machine ? seat2_sel : human_sel;
  assign p2add    = seat2_is_machine ? seat2_add : human_add;
  assign p2played = seat2_is_machine ? machine2_played : human_played;
  assign p2skip   = seat2_is_machine ? machine2_skip : human_skip;
  assign p2code   = seat2_is_machine ? seat2_code : 8'h00;

`ifdef FORMAL
  always_comb if (digit_is_given) a_given_digit_is_0_to_9 : assume (given_digit <= 4'd9);

  always_ff @(posedge clk) begin
    if (!$past(reset)) begin
      if ($past(lptovf)) nothing_changes_after_a_win : assert ($stable({disp, p1pt, p2pt}));
      if (!lptovf) points_never_fall : assert (p1pt >= $past(p1pt) && p2pt >= $past(p2pt));
      only_the_mover_gains_points : assert ($past(selplyr) ? $stable(p1pt) : $stable(p2pt));
    end

    // From the clock of the decision to that of the scoring.
    if (str == ppm_pkg::P1_POINTS || str == ppm_pkg::P2_POINTS) begin
      a_play_earns_what_its_probe_showed : assert ($stable({brwd, nsd, rwd}));
    end

    if (seat1_my_turn || seat2_my_turn) begin
      no_probe_gives_the_code_away : assert (seat1_coderwd == 0 && seat2_coderwd == 0);
    end
  end

  always_ff @(posedge clk) begin
    a_game_is_won : cover (lptovf);
    player_2_scores_an_adjacency : cover (stp2pt && nsd != 0);
  end
`endif
endmodule

`default_nettype wire
