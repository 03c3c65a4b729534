// Selects from packed arrays, from members whose range ascends, and from arrays of structs.
module arrays_of_structs (
    input logic [19:0] a,
    input logic [1:0] at,
    output logic [4:0] from_member, from_vectors,
    output logic [8:0] from_array
);
  typedef struct packed {
    logic [1:4][3:0] nibbles;
    logic [0:3] flags;
  } word_t;

  word_t word, history[3];
  logic [3:0][4:0] groups;

  assign word = a;
  assign groups = a;
  always_comb begin
    history[0] = '{nibbles: a[15:0], flags: {2{at}}};
    history[1] = ~word;
    history[2] = '{default: '1};
  end

  assign from_member = {word.nibbles[2][3:1], word.flags[at], word.nibbles[at+1][0]};
  assign from_vectors = {groups[at][4:2], groups[1][at], groups[3][0]};
  assign from_array = {history[at%3].nibbles[4], history[0].flags, history[1].flags[0]};
endmodule
