gamechip_library(FOLDERS matches records reports DEPENDS games TEST_DEPENDS games_ppm)
