gamechip_library(DEPENDS hdl_ir hdl_netlist hdl_schedule
                 NATIVE compiler.cpp confined_process.cpp HOT)

# What each user's circuit is compiled with.
file(GLOB headers CONFIGURE_DEPENDS child/*.hpp)
gamechip_embed(hdl_native child_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/child" FILES ${headers})
