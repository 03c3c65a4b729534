# The adapters of rtl/boards/trainers, for their tests.
gamechip_circuit(tictactoe_trainer TOP tictactoe_trainer FOLDER boards PARAMETERS CLK_HZ=16000)
gamechip_circuit(nim_trainer TOP nim_trainer FOLDER boards PARAMETERS CLK_HZ=16000)
gamechip_circuit(checkers_trainer TOP checkers_trainer FOLDER boards PARAMETERS CLK_HZ=16000)

gamechip_library(DEPENDS boards fpga COLD
                 TEST_DEPENDS circuit_tictactoe_core circuit_tictactoe_trainer circuit_nim_trainer
                              circuit_checkers_trainer)
