gamechip_leave_out_of_site()

find_package(CLI11 REQUIRED)

gamechip_library(DEPENDS machines_registry
                 PRIVATE fpga_proofs fpga_synthesis lab lab_blocks lab_grading_reports lab_handout lab_starter lab_trial
                         panel_browser panel_reload panel_terminal project project_starter
                         CLI11::CLI11 COLD)
target_compile_definitions(cli PRIVATE GAMECHIP_VERSION="${PROJECT_VERSION}")

add_executable(gamechip main.cpp)
target_compile_options(gamechip PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(gamechip PRIVATE cli)
set_target_properties(gamechip PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
