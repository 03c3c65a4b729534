gamechip_library(DEPENDS games TEST_DEPENDS games_ppm)
