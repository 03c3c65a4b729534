// The whole checkers chip as it goes into an FPGA: the core, the engine, the camera's block, the
// display, and the crossing to the display's clock. The two clocks need not be related.
`default_nettype none

module checkers_chip #(
    parameter int CLK_HZ = 27_000_000,  // the system clock, in Hz
    parameter int ENGINE = 0,           // who plays: 0 the host, 1 chip:classic, 2 chip:best
    parameter int BUDGET = 1_000_000,   // the clocks that chip:best has for a move
    parameter int CAMERA = 0            // 1 adds the camera's block, and the projector's picture
) (
    input wire clk,        // the system clock
    input wire pixel_clk,  // the pixel clock, 65 MHz

    input  wire  [3:0] arrows,    // the buttons up, down, left, right
    input  wire  [2:0] pieces,    // buttons 2, 1 and 0: king, man, empty
    input  wire  [2:0] commands,  // the buttons enter, back, reset
    input  wire  [2:0] sw,        // the switches white, blitz, untimed; a new game reads them
    output logic [1:0] turn,      // LEDs: the person is to move, the computer is

    // The character display.
    output logic [3:0] text_address,  // the column to write; 0 is on the left
    output logic [6:0] text_data,     // the character to write, in ASCII
    output logic       text_wr_n,     // the write strobe, active low

    // The FT245R. Its eight data pins are usb_data_in, and carry usb_data_out during usb_drive.
    input  wire        usb_rxf_n,     // low while the FT245R has a byte to read
    input  wire        usb_txe_n,     // low while the FT245R has room for a byte
    input  wire  [7:0] usb_data_in,   // what is on the data pins
    output logic       usb_rd_n,      // the read strobe, active low
    output logic       usb_wr,        // the write strobe; the byte is taken as it falls
    output logic [7:0] usb_data_out,  // the byte to write
    output logic       usb_drive,     // usb_data_out is to be on the data pins

    // The OV7670, and the SPI port of checkers_camera.
    output logic       cam_xclk,   // the camera's clock
    input  wire        cam_pclk,   // a byte is ready as this rises
    input  wire        cam_href,   // high during a line
    input  wire        cam_vsync,  // high between two pictures
    input  wire  [7:0] cam_data,   // the byte
    input  wire        spi_cs_n,   // low during a transfer
    input  wire        spi_sck,    // the clock of the transfer
    input  wire        spi_mosi,   // where to sample the picture
    output logic       spi_miso,   // the measurements
    output logic       measured,   // there are new ones

    // The monitor, or a projector.
    input  wire         sw_projector,  // the switch for the projector's picture
    output logic [11:0] vga_rgb,       // four bits each of red, green and blue
    output logic        vga_hsync_n,   // the horizontal sync pulse, active low
    output logic        vga_vsync_n    // the vertical sync pulse, active low
);
  logic [95:0] board, held_board;
  logic [2:0] selector_x, selector_y, held_x, held_y;
  logic [31:0] taken, held_taken;
  logic highlight_on, person_is_white, projector, held_highlight, held_white, held_projector;

  logic engine_reset, engine_start, engine_busy, engine_can_move, engine_found, engine_must_jump;
  logic [1:0] engine_search;
  logic [4:0] engine_depth;
  logic [95:0] engine_position, engine_wanted, engine_best;
  // verilator lint_off UNUSEDSIGNAL
  logic [31:0] positions;
  logic [15:0] value;
  logic [4:0] horizon;
  // verilator lint_on UNUSEDSIGNAL

  checkers_core #(
      .CLK_HZ(CLK_HZ)
  ) core (
      .clk             (clk),
      .arrows          (arrows),
      .pieces          (pieces),
      .commands        (commands),
      .sw              (sw),
      .sw_projector    (sw_projector),
      .turn            (turn),
      .text_address    (text_address),
      .text_data       (text_data),
      .text_wr_n       (text_wr_n),
      .usb_rxf_n       (usb_rxf_n),
      .usb_txe_n       (usb_txe_n),
      .usb_data_in     (usb_data_in),
      .usb_rd_n        (usb_rd_n),
      .usb_wr          (usb_wr),
      .usb_data_out    (usb_data_out),
      .usb_drive       (usb_drive),
      .solo            (ENGINE != 0),
      .solo_search     (ENGINE == 1 ? checkers_pkg::CLASSIC : checkers_pkg::BEST),
      .solo_depth      (ENGINE == 1 ? 5'd6 : 5'd31),
      .engine_reset    (engine_reset),
      .engine_start    (engine_start),
      .engine_search   (engine_search),
      .engine_depth    (engine_depth),
      .engine_position (engine_position),
      .engine_wanted   (engine_wanted),
      .engine_busy     (engine_busy),
      .engine_best     (engine_best),
      .engine_can_move (engine_can_move),
      .engine_found    (engine_found),
      .engine_must_jump(engine_must_jump),
      .board           (board),
      .taken           (taken),
      .selector_x      (selector_x),
      .selector_y      (selector_y),
      .highlight_on    (highlight_on),
      .person_is_white (person_is_white),
      .projector       (projector)
  );

  // Synthesis removes the engine if the host plays, and the link if the engine does.
  checkers_engine engine (
      .clk      (clk),
      .reset    (engine_reset),
      .start    (engine_start),
      .search   (engine_search),
      .depth    (engine_depth),
      .budget   (32'(BUDGET)),
      .position (engine_position),
      .wanted   (engine_wanted),
      .busy     (engine_busy),
      .best     (engine_best),
      .can_move (engine_can_move),
      .found    (engine_found),
      .must_jump(engine_must_jump),
      .value    (value),
      .horizon  (horizon),
      .positions(positions)
  );

  if (CAMERA != 0) begin : with_camera
    checkers_camera camera (
        .clk      (clk),
        .cam_xclk (cam_xclk),
        .cam_pclk (cam_pclk),
        .cam_href (cam_href),
        .cam_vsync(cam_vsync),
        .cam_data (cam_data),
        .spi_cs_n (spi_cs_n),
        .spi_sck  (spi_sck),
        .spi_mosi (spi_mosi),
        .spi_miso (spi_miso),
        .measured (measured)
    );
  end else begin : without_camera
    // verilator lint_off UNUSEDSIGNAL
    wire [13:0] unused = {cam_pclk, cam_href, cam_vsync, cam_data, spi_cs_n, spi_sck, spi_mosi};
    // verilator lint_on UNUSEDSIGNAL
    assign {cam_xclk, spi_miso, measured} = '0;
  end

  checkers_crossing #(
      .WIDTH(137)
  ) crossing (
      .clk    (clk),
      .vsync_n(vga_vsync_n),
      .scene  ({board, selector_x, selector_y, highlight_on, person_is_white, projector, taken}),
      .held   ({held_board, held_x, held_y, held_highlight, held_white, held_projector, held_taken})
  );

  checkers_display display (
      .clk            (pixel_clk),
      .board          (held_board),
      .selector_x     (held_x),
      .selector_y     (held_y),
      .highlight_on   (held_highlight),
      .person_is_white(held_white),
      .projector      (CAMERA != 0 && held_projector),
      .taken          (held_taken),
      .vga_rgb        (vga_rgb),
      .vga_hsync_n    (vga_hsync_n),
      .vga_vsync_n    (vga_vsync_n)
  );
endmodule

`default_nettype wire
