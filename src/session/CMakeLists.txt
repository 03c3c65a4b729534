gamechip_library(DEPENDS sim TEST_DEPENDS devices)
