gamechip_leave_out_of_site()

gamechip_library(DEPENDS games_checkers HOT)

add_executable(train_checkers_chip main.cpp)
target_compile_options(train_checkers_chip PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(train_checkers_chip PRIVATE games_checkers_chip_trainer)
set_target_properties(train_checkers_chip PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
