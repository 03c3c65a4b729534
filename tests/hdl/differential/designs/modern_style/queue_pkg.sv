package queue_pkg;
  typedef enum logic [1:0] {EMPTY, FILLING, FULL} level_t;
  typedef struct packed {
    logic urgent;
    logic [4:0] value;
  } entry_t;
  typedef entry_t [2:0] entries_t;
  localparam logic [3:0] WEIGHTS[3] = '{7, 2, 11};

  function automatic logic [1:0] first_urgent(input entries_t entries);
    for (int n = 0; n < 3; n++) begin
      if (entries[n].value == 0) continue;
      if (entries[n].urgent) return 2'(n);
    end
    return 3;
  endfunction
endpackage
