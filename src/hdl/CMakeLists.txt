# tools/ lies below all the rest; verilog/, vhdl/, netlist/ and native/ are the steps of an import.
gamechip_library(DEPENDS hdl_native hdl_netlist hdl_tools PRIVATE hdl_verilog hdl_vhdl COLD)
gamechip_add_subfolders(parts)
