gamechip_library(DEPENDS hdl_tools COLD)
