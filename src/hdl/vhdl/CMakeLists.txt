gamechip_library(DEPENDS hdl_tools TEST_DEPENDS hdl COLD)
