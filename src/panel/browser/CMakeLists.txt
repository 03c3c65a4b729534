gamechip_leave_out_of_site()

find_path(CIVETWEB_INCLUDE_DIR civetweb.h REQUIRED)
find_library(CIVETWEB_LIBRARY civetweb REQUIRED)

gamechip_library(DEPENDS panel_protocol PRIVATE "${CIVETWEB_LIBRARY}" COLD)
target_include_directories(panel_browser SYSTEM PRIVATE "${CIVETWEB_INCLUDE_DIR}")

file(GLOB_RECURSE page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*")
gamechip_embed(panel_browser page_files BASE "${PROJECT_SOURCE_DIR}/web" FILES ${page})
