gamechip_library(DEPENDS sim)
