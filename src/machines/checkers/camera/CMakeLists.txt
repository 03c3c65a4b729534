gamechip_circuit(checkers_camera TOP checkers_camera FOLDER checkers)

gamechip_library(DEPENDS devices machines_checkers_link PRIVATE circuit_checkers_camera
                 TEST_DEPENDS circuit_checkers_camera HOT)
