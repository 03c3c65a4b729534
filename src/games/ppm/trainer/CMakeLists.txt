gamechip_leave_out_of_site()

gamechip_library(DEPENDS games_ppm HOT)

add_executable(train_ppm main.cpp)
target_compile_options(train_ppm PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(train_ppm PRIVATE games_ppm_trainer)
set_target_properties(train_ppm PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
