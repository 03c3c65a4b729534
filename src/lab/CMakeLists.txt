gamechip_library(DEPENDS hdl machines_registry PRIVATE hdl_verilog hdl_vhdl
                 TEST_DEPENDS hdl_verilog COLD)
gamechip_add_subfolders(parts)
