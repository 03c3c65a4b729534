// The reset button, from the pins. The clock is the tick here, so a sample comes on every clock.
`ifdef FORMAL
`default_nettype none

module checkers_reset_proof (
    input wire       clk,         // the clock
    input wire [3:0] arrows,      // the buttons up, down, left, right
    input wire [2:0] pieces,      // buttons 2, 1 and 0: king, man, empty
    input wire [2:0] commands,    // the buttons enter, back, reset
    input wire [2:0] sw,          // the switches white, blitz, untimed; a new game reads them
    input wire       usb_rxf_n,   // low while the FT245R has a byte to read
    input wire       usb_txe_n,   // low while the FT245R has room for a byte
    input wire [7:0] usb_data_in  // what is on the data pins
);
  // Twelve men at the bottom, and twelve of the host's at the top.
  localparam logic [95:0] START = 96'o1111_1111_1111_0000_0000_3333_3333_3333;

  logic [4:0] clocks;
  logic [95:0] board;
  logic highlight_on;

  held_down #(
      .OTHERS(12)
  ) button (
      .clk   (clk),
      .down  (commands[0]),
      .others({sw, commands[2:1], arrows, pieces}),
      .clocks(clocks)
  );

  checkers_core #(
      .CLK_HZ(300)
  ) core (
      .clk         (clk),
      .arrows      (arrows),
      .pieces      (pieces),
      .commands    (commands),
      .sw          (sw),
      .sw_projector(1'b0),
      .usb_rxf_n   (usb_rxf_n),
      .usb_txe_n   (usb_txe_n),
      .usb_data_in (usb_data_in),
      .board       (board),
      .highlight_on(highlight_on)
  );

  always_comb if (clocks >= 8) begin
    reset_works_from_any_state : assert (board == START && !highlight_on);
  end
endmodule

`default_nettype wire
`endif
