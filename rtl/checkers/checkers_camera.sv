// The report's Image Processing block: it measures the squares in the pictures of an OV7670 camera.
// docs/checkers/camera.md describes its list and its measurements.
//
// It stores no picture, and knows no geometry. A list names up to 1,024 pairs of pixels in the
// order in which they come, each with its square, and the block adds up their colours as they pass.
// So the camera may look from any angle, and its picture may have any size.
`default_nettype none

module checkers_camera (
    input wire clk,  // the clock

    // The camera, as it is after power-on: each pair of pixels is the four bytes U, Y, V and Y.
    output logic       cam_xclk,   // its clock, which is half of ours
    input  wire        cam_pclk,   // a byte is ready as this rises; no faster than cam_xclk
    input  wire        cam_href,   // high during a line
    input  wire        cam_vsync,  // high between two pictures
    input  wire  [7:0] cam_data,   // the byte

    // An SPI port in mode 0, for words of 16 bits. In each transfer the list goes in as the
    // measurements come out, both from their first word. Its end asks for the next picture.
    input  wire  spi_cs_n,  // low during a transfer
    input  wire  spi_sck,   // at most an eighth of our clock
    input  wire  spi_mosi,  // the list
    output logic spi_miso,  // the measurements
    output logic measured   // a picture has been measured since the last transfer
);
  localparam logic [9:0] NO_SAMPLE = '1;  // as a gap: pass over 1,024 pairs
  localparam logic [1:0] SECOND_Y = 2'd3;

  typedef enum logic [2:0] {
    IDLE,
    TRANSFER,
    WAIT_FOR_SYNC,
    SYNC,
    MEASURE,
    MEASURED
  } state_e;

  typedef struct packed {
    logic [5:0] square;
    logic [9:0] gap;     // the pairs between the last sample and this one
  } sample_t;

  // The pins. The first register of each may go metastable, so only feeds the second.

  logic [13:0] pins_q;
  logic pclk, href, vsync, selected, sck, mosi, last_pclk_q, last_sck_q, xclk_q = 1'b0;
  logic [7:0] data;

  always_ff @(posedge clk) begin
    pins_q <= {cam_pclk, cam_href, cam_vsync, cam_data, !spi_cs_n, spi_sck, spi_mosi};
    {pclk, href, vsync, data, selected, sck, mosi} <= pins_q;
    {last_pclk_q, last_sck_q} <= {pclk, sck};
    xclk_q <= !xclk_q;
  end

  assign cam_xclk = xclk_q;

  // Where it is in the list, in the picture and in a transfer.

  state_e state_q = IDLE;
  sample_t sample;
  logic [10:0] index_q;  // the highest bit marks the end of the list
  logic [9:0] passed_q;
  logic [1:0] byte_q;
  logic [3:0] bit_q;
  logic [14:0] word_q;
  logic at_byte, at_sample, at_bit, at_word;

  assign at_byte   = state_q == MEASURE && href && pclk && !last_pclk_q && !index_q[10];
  assign at_sample = passed_q == sample.gap;
  assign at_bit    = state_q == TRANSFER && sck && !last_sck_q;
  assign at_word   = at_bit && bit_q == '1;
  assign measured  = state_q == MEASURED;

  always_ff @(posedge clk) begin
    case (state_q)
      TRANSFER: state_q <= WAIT_FOR_SYNC;
      WAIT_FOR_SYNC: if (vsync) state_q <= SYNC;
      SYNC: if (!vsync) state_q <= MEASURE;
      MEASURE: if (vsync) state_q <= MEASURED;
      default: ;
    endcase
    if (selected) state_q <= TRANSFER;

    if (at_bit) begin
      bit_q  <= bit_q + 1'b1;
      word_q <= {word_q[13:0], mosi};
    end
    if (at_byte) byte_q <= byte_q + 1'b1;
    if (at_byte && byte_q == SECOND_Y) passed_q <= at_sample ? '0 : passed_q + 1'b1;
    if (at_word || (at_byte && byte_q == SECOND_Y && at_sample)) index_q <= index_q + 1'b1;
    if (state_q != TRANSFER && (state_q != MEASURE || selected)) begin
      {index_q, passed_q, byte_q, bit_q} <= '0;
    end
  end

  // The memories. A square has a word for each byte of a pair: the sums of U, Y and V, and for the
  // second Y its highest value and 255 less its lowest. Reading a word out clears it.

  logic [15:0] list[1024], sums[256], sum, updated;
  logic [7:0] address, address_q, data_q;
  logic adding_q;

  assign address  = state_q == TRANSFER ? index_q[7:0] : {sample.square, byte_q};
  assign spi_miso = sum[~bit_q];

  function automatic logic [7:0] larger(input logic [7:0] a, input logic [7:0] b);
    larger = a > b ? a : b;
  endfunction

  always_comb begin
    if (!adding_q) updated = '0;
    else if (address_q[1:0] != SECOND_Y) updated = sum + 16'(data_q);
    else updated = {larger(sum[15:8], data_q), larger(sum[7:0], ~data_q)};
  end

  always_ff @(posedge clk) begin
    if (at_word) list[index_q[9:0]] <= {word_q, mosi};
    else sample <= list[index_q[9:0]];

    adding_q  <= at_byte && at_sample && sample.gap != NO_SAMPLE;
    address_q <= address;
    data_q    <= data;
    if (adding_q || at_word) sums[address_q] <= updated;
    else sum <= sums[address];
  end
endmodule

`default_nettype wire
