gamechip_library(DEPENDS support COLD)
