find_package(ZLIB REQUIRED)
find_path(FTDI_INCLUDE_DIR ftdi.h PATH_SUFFIXES libftdi1 REQUIRED)
find_library(FTDI_LIBRARY ftdi1 REQUIRED)

gamechip_library(DEPENDS arena games_checkers_engine PRIVATE ZLIB::ZLIB "${FTDI_LIBRARY}"
                 TEST_DEPENDS ZLIB::ZLIB COLD)
target_include_directories(machines_checkers_link SYSTEM PRIVATE "${FTDI_INCLUDE_DIR}")
