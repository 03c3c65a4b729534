// The text on the LCD. The top line has the mode and what came of the last key; the bottom line
// has whose turn it is, or the result.
`default_nettype none

module tictactoe_messages (
    input wire clk,

    input wire       two_players,
    input wire       user,
    input wire       picked,
    input wire [9:1] target,
    input wire       refused,
    input wire       over,
    input wire       w,

    input  wire  [4:0] position,
    output logic [7:0] character  // one clock later
);
  logic [8*8-1:0] mode, news;
  logic [8*16-1:0] status;
  logic [8*32-1:0] screen;

  assign mode = two_players ? "2P mode " : "1P mode ";

  always_comb begin
    if (refused) news = " Refused";
    else if (picked) news = {"  Cell ", "0" | 8'(tictactoe_pkg::encode(target))};
    else news = "        ";
  end

  always_comb begin
    case ({over, two_players, user})
      3'b000:  status = "Your turn       ";
      3'b001:  status = "Machine's turn  ";
      3'b010:  status = "Player 1's turn ";
      3'b011:  status = "Player 2's turn ";
      3'b100:  status = "You win         ";
      3'b101:  status = "Machine wins    ";
      3'b110:  status = "Player 1 wins   ";
      default: status = "Player 2 wins   ";
    endcase
    if (over && !w) status = "Draw            ";
  end

  // A string has its first character in its highest bits.
  assign screen = {mode, news, status};

  always_ff @(posedge clk) character <= screen[{~position, 3'd0}+:8];
endmodule

`default_nettype wire
