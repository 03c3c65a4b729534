set(probes ppm_control.p1_due ppm_control.p2_due ppm_play_check.code ppm_adjacency.*
           ppm_points_calculation.pt ppm_input_output.rdclk)
gamechip_circuit(ppm_core TOP ppm_core FOLDER ppm PARAMETERS CLK_HZ=48000 PROBES ${probes})
gamechip_circuit(ppm_core_true_clock TOP ppm_core FOLDER ppm PROBES ${probes})
gamechip_circuit(ppm_greedy TOP ppm_greedy FOLDER ppm PROBES ppm_sequencer.p2str)
gamechip_circuit(ppm_course TOP ppm_course FOLDER ppm PROBES ppm_sequencer.p2str)
gamechip_circuit(ppm_lookahead TOP ppm_lookahead FOLDER ppm)

# The scoring blocks alone, for their tests.
gamechip_circuit(ppm_play_check TOP ppm_play_check FOLDER ppm)
gamechip_circuit(ppm_points TOP ppm_points_calculation FOLDER ppm PROBES ppm_adjacency.*)

set(circuits circuit_ppm_core circuit_ppm_core_true_clock circuit_ppm_greedy circuit_ppm_course
             circuit_ppm_lookahead)
gamechip_library(DEPENDS machines games_ppm PRIVATE ${circuits}
                 TEST_DEPENDS ${circuits} circuit_ppm_play_check circuit_ppm_points COLD)
