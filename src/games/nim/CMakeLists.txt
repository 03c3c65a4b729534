gamechip_library(DEPENDS games HOT)
