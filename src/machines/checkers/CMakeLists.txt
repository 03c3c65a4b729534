add_subdirectory(link)
add_subdirectory(camera)

gamechip_circuit(checkers_core TOP checkers_core FOLDER checkers PARAMETERS CLK_HZ=48000)
gamechip_circuit(checkers_core_true_clock TOP checkers_core FOLDER checkers)
gamechip_circuit(checkers_display TOP checkers_display FOLDER checkers)
gamechip_circuit(checkers_engine TOP checkers_engine FOLDER checkers)

# The whole chip with both of its clocks, for its test.
gamechip_circuit(checkers_chip TOP checkers_chip FOLDER checkers OPAQUE)

set(circuits circuit_checkers_core circuit_checkers_core_true_clock circuit_checkers_display
             circuit_checkers_engine)
gamechip_library(DEPENDS machines machines_checkers_camera
                 PRIVATE devices_photograph games_checkers_checkerboard games_checkers_endgame_solver
                         ${circuits}
                 TEST_DEPENDS ${circuits} circuit_checkers_chip games_checkers_chip_trainer
                 NATIVE commands.cpp link_command.cpp see_command.cpp solve_command.cpp COLD)
