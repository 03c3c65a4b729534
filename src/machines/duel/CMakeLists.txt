gamechip_library(DEPENDS machines)
