gamechip_library(DEPENDS fpga_boards lab COLD TEST_DEPENDS cli machines_checkers project)
