gamechip_library(DEPENDS games_checkers PRIVATE PkgConfig::libzstd ZLIB::ZLIB
                 TEST_DEPENDS games_checkers_endgame_solver ZLIB::ZLIB HOT)
add_subdirectory(solver)
