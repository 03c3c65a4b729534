gamechip_library(FOLDERS pin_files DEPENDS devices support_toml PRIVATE support_markup
                 NATIVE pin_files/tcl.cpp COLD)

set(rtl "${PROJECT_SOURCE_DIR}/rtl")
file(GLOB files CONFIGURE_DEPENDS "${rtl}/boards/*.toml")
gamechip_embed(boards board_files BASE "${rtl}/boards" FILES ${files})
gamechip_embed(boards tcl_reader_files BASE "${CMAKE_CURRENT_SOURCE_DIR}"
               FILES "${CMAKE_CURRENT_SOURCE_DIR}/pin_files/constraints.tcl")
