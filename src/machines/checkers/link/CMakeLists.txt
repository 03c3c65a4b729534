gamechip_library(DEPENDS arena games_checkers_engine PRIVATE ZLIB::ZLIB ${FTDI_LIBRARY}
                 TEST_DEPENDS ZLIB::ZLIB
                 NATIVE ftdi_port.cpp serial_port.cpp COLD)
target_include_directories(machines_checkers_link SYSTEM PRIVATE ${FTDI_INCLUDE_DIR})
