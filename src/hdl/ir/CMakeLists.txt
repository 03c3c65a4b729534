gamechip_library(DEPENDS support HOT)
