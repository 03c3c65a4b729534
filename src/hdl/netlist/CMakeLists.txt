gamechip_library(DEPENDS hdl_tools sim COLD)
