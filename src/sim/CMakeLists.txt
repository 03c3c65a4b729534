# GTKWave's FST library comes with Verilator.
set(gtkwave "${VERILATOR_ROOT}/include/gtkwave")
add_library(fst STATIC "${gtkwave}/fstapi.c" "${gtkwave}/fastlz.c" "${gtkwave}/lz4.c")
target_compile_definitions(fst PRIVATE [[FST_CONFIG_INCLUDE="fst_config.h"]] _GNU_SOURCE)
target_compile_options(fst PRIVATE -O1 -w -fno-sanitize=all)
target_include_directories(fst SYSTEM PUBLIC "${gtkwave}")
target_link_libraries(fst PRIVATE ZLIB::ZLIB)
set_target_properties(fst PROPERTIES UNITY_BUILD OFF)

gamechip_library(DEPENDS support PRIVATE fst verilator_runtime PNG::PNG
                 TEST_DEPENDS devices fst PNG::PNG
                 NATIVE png.cpp HOT)
