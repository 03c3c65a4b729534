set(probes mastermind_game.r? mastermind_control.*_valid)
gamechip_circuit(mastermind_core TOP mastermind_core FOLDER mastermind PARAMETERS CLK_HZ=50000
                 PROBES ${probes})
gamechip_circuit(mastermind_core_true_clock TOP mastermind_core FOLDER mastermind PROBES ${probes})
gamechip_circuit(mastermind_best TOP mastermind_best FOLDER mastermind)
gamechip_circuit(mastermind_lowest TOP mastermind_lowest FOLDER mastermind)

# The chip as it goes into an FPGA, at the slowest clock that works, for the exhaustive tests.
gamechip_circuit(mastermind_chip TOP mastermind_chip FOLDER mastermind PARAMETERS CLK_HZ=1000)

gamechip_library(DEPENDS machines games_mastermind
                 PRIVATE circuit_mastermind_core circuit_mastermind_core_true_clock
                         circuit_mastermind_best circuit_mastermind_lowest
                 TEST_DEPENDS circuit_mastermind_chip cli COLD)
