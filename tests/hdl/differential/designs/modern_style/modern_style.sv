// A package, an interface that is connected by position, patterns, `inside` and early exits.
`default_nettype none

interface queue_if;
  queue_pkg::entries_t entries;
  logic [7:0] weight;
  modport scale(input entries, output weight);
endinterface

module weigh (queue_if.scale queue);
  always_comb begin
    queue.weight = '0;
    foreach (queue_pkg::WEIGHTS[n]) begin
      if (queue.entries[n].value inside {0, [28:31]}) break;
      queue.weight += 8'(queue_pkg::WEIGHTS[n]);
    end
  end
endmodule

module modern_style import queue_pkg::*; (
    input wire clk, rst_n, push,
    input wire [4:0] value,
    output level_t level,
    output logic [1:0] urgent_at,
    output logic [7:0] weight
);
  queue_if queue ();
  weigh scale (queue);
  entry_t arriving;

  assign arriving = '{urgent: ^value, value: value};
  always_ff @(posedge clk or negedge rst_n)
    if (!rst_n) begin
      queue.entries <= '0;
      level <= EMPTY;
    end else if (push) begin
      queue.entries <= {queue.entries[1:0], arriving};
      unique case (level)
        EMPTY:   level <= FILLING;
        FILLING: if (arriving.urgent) level <= FULL;
      endcase
    end

  assign urgent_at = first_urgent(queue.entries);
  assign weight = queue.weight;
endmodule
