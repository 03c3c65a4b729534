gamechip_library(DEPENDS panel TEST_DEPENDS panel_reload COLD)
