set(probes tictactoe_lines.complete)
gamechip_circuit(tictactoe_core TOP tictactoe_core FOLDER tictactoe PARAMETERS CLK_HZ=16000
                 PROBES ${probes})
gamechip_circuit(tictactoe_core_true_clock TOP tictactoe_core FOLDER tictactoe PROBES ${probes})
gamechip_circuit(tictactoe_best TOP tictactoe_best FOLDER tictactoe)

# The whole chip with the report's features alone, for its tests.
gamechip_circuit(tictactoe_plain_chip TOP tictactoe_chip FOLDER tictactoe
                 PARAMETERS CLK_HZ=1000 LCD=1'b0 BLINK=1'b0)

set(circuits circuit_tictactoe_core circuit_tictactoe_core_true_clock circuit_tictactoe_best)
gamechip_library(DEPENDS machines_duel games_tictactoe PRIVATE ${circuits}
                 TEST_DEPENDS ${circuits} circuit_tictactoe_plain_chip COLD)
