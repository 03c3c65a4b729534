gamechip_library(DEPENDS panel COLD)
