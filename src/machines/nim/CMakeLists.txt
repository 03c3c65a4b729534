gamechip_circuit(nim_core TOP nim_core FOLDER nim PARAMETERS CLK_HZ=3920)
gamechip_circuit(nim_core_true_clock TOP nim_core FOLDER nim)
gamechip_circuit(nim_best TOP nim_best FOLDER nim)

# The whole chip with the report's features alone, and with other stacks, for its test.
gamechip_circuit(nim_plain_chip TOP nim_chip FOLDER nim
                 PARAMETERS CLK_HZ=490 STACKS=4 WIDTH=4 SWITCHES=1'b0 PACED=1'b0)

set(circuits circuit_nim_core circuit_nim_core_true_clock circuit_nim_best)
gamechip_library(DEPENDS machines_duel games_nim PRIVATE ${circuits}
                 TEST_DEPENDS ${circuits} circuit_nim_plain_chip COLD)
