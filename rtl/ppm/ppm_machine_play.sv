// Block 6, machine play: the socket that a player circuit plugs into, for one seat.
//
// It shows the circuit only what a player may see, and passes on only a legal decision. The ports
// `clk`, `tick`, `clear`, `rd`, `r1d`, `r2d`, `disp` and the points go to the circuit directly.
`default_nettype none

module ppm_machine_play (
    // From the chip.
    input wire       thinking,      // the circuit must decide
    input wire       storing,       // this seat's play is being scored
    input wire       calcpts,       // either seat's play is being scored
    input wire [3:0] chip_psel,
    input wire [3:0] chip_brwd,
    input wire [1:0] chip_nsd,
    input wire [7:0] chip_rwd,
    input wire [7:0] chip_coderwd,

    // To the circuit.
    output logic       my_turn,
    output logic [3:0] brwd,
    output logic [1:0] nsd,
    output logic [7:0] rwd,
    output logic       scored,
    output logic       mine,
    output logic [3:0] psel,
    output logic [7:0] coderwd,

    // From the circuit.
    input wire [3:0] sel,
    input wire       played,
    input wire       skip,

    // To the chip.
    output logic legal_play,
    output logic legal_skip
);
  logic probing;
  assign probing          = thinking && ppm_pkg::one_hot(sel);

  assign my_turn          = thinking;
  assign {brwd, nsd, rwd} = probing || calcpts ? {chip_brwd, chip_nsd, chip_rwd} : '0;

  assign scored           = calcpts;
  assign mine             = storing;
  assign {psel, coderwd}  = calcpts ? {chip_psel, chip_coderwd} : '0;

  assign legal_play       = probing && played && !skip;
  assign legal_skip       = thinking && skip && !played;
endmodule

`default_nettype wire
