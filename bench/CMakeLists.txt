# gamechip_benchmark(name target...)
#
# Defines the program bench_<folder>_<name> from <name>.cpp. It is built only when it is asked for.
function(gamechip_benchmark name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set(program bench_${folder}_${name})
  add_executable(${program} EXCLUDE_FROM_ALL ${name}.cpp)
  target_compile_options(${program} PRIVATE ${GAMECHIP_WARNINGS})
  target_link_libraries(${program} PRIVATE ${ARGN})
  set_target_properties(${program} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
endfunction()

gamechip_add_subfolders(folders)
