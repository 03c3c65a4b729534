gamechip_leave_out_of_site()

gamechip_library(DEPENDS games_checkers_engine PRIVATE hwy::hwy TEST_DEPENDS hwy::hwy HOT)
# A fused multiply-add rounds differently, and training must give the same bits on every processor.
target_compile_options(games_checkers_engine_trainer PUBLIC -ffp-contract=off -fno-math-errno)

# Highway includes this file once for each instruction set.
set_source_files_properties(descent.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(train_checkers main.cpp)
target_compile_options(train_checkers PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(train_checkers PRIVATE games_checkers_engine_trainer)
set_target_properties(train_checkers PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
