gamechip_library(DEPENDS hdl PRIVATE hdl_verilog hdl_vhdl support_markup COLD)

file(GLOB_RECURSE models CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/vendor/*.sv")
gamechip_embed(project_ip vendor_models BASE "${PROJECT_SOURCE_DIR}/rtl/vendor" FILES ${models})
