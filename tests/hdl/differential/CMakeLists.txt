# bench/hdl/ uses this library too.
add_library(differential STATIC comparison.cpp design.cpp reference.cpp stimulus.cpp)
target_include_directories(differential PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(differential PRIVATE ${GAMECHIP_WARNINGS} -Og)
target_link_libraries(differential PUBLIC hdl)

add_executable(test_hdl_differential comparison_test.cpp designs_test.cpp grammar.cpp projects_test.cpp
                                     random_designs_test.cpp)
gamechip_test_program(test_hdl_differential differential)
