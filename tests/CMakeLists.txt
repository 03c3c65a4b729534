# What every test program shares. The programs themselves come from gamechip_library().

find_package(GTest REQUIRED GLOBAL)

add_library(testing STATIC testing/files.cpp)
target_include_directories(testing PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(testing PRIVATE GAMECHIP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(testing PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(testing PUBLIC GTest::gmock GTest::gtest_main PRIVATE support)

if(NOT GAMECHIP_ONLY)
  add_subdirectory(hdl/differential)
  add_subdirectory(hdl/whole)
  add_subdirectory(readers)
endif()

# Only so that the linters see it. tests/install/ builds it as a user would.
add_executable(example_library EXCLUDE_FROM_ALL ../examples/library/my_nim.cpp)
target_link_libraries(example_library PRIVATE games_nim)
set_target_properties(example_library PROPERTIES UNITY_BUILD OFF)
