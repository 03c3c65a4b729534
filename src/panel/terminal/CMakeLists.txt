gamechip_leave_out_of_site()

set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

gamechip_library(DEPENDS panel PRIVATE ${CURSES_LIBRARIES} TEST_DEPENDS panel_reload COLD)
target_include_directories(panel_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
# ncurses.h defines macros with everyday names, which must not reach the other files.
set_source_files_properties(screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
