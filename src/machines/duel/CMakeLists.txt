gamechip_library(DEPENDS machines COLD)
