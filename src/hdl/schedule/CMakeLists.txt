gamechip_library(DEPENDS hdl_netlist)
