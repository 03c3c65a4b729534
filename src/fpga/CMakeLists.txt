gamechip_library(DEPENDS support COLD)

set(rtl "${PROJECT_SOURCE_DIR}/rtl")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${rtl}/*.sv" "${rtl}/*.toml")
list(FILTER files EXCLUDE REGEX "/rtl/boards/[^/]*\\.toml$")  # The library `boards` has these.
list(FILTER files EXCLUDE REGEX "/rtl/vendor/")  # And `project_ip` these.
gamechip_embed(fpga rtl_files BASE "${PROJECT_SOURCE_DIR}" FILES ${files})

gamechip_add_subfolders(subfolders)
