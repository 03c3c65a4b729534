file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(libraries lab_assignments lab_blocks lab_trial panel_protocol project_starter)

if(NOT EMSCRIPTEN)
  # This is never linked. It lets the compiler's warnings and the linters see the site's code.
  if(GAMECHIP_TESTS)
    add_library(site OBJECT ${sources})
    target_compile_options(site PRIVATE ${GAMECHIP_WARNINGS} -O0)
    target_link_libraries(site PRIVATE ${libraries})
  endif()
  return()
endif()

add_executable(site ${sources})
target_compile_options(site PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(site PRIVATE ${libraries})
# Above -O1 the linker runs Binaryen, and conda-forge's is too old for this Emscripten.
target_link_options(site PRIVATE -O1 --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js"
                    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sASSERTIONS=0 -sFORCE_FILESYSTEM
                    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=8MB
                    -sEXPORTED_FUNCTIONS=_site_advance,_site_answer
                    -sEXPORTED_RUNTIME_METHODS=FS,addFunction,removeFunction,wasmMemory)
set_target_properties(site PROPERTIES OUTPUT_NAME gamechip LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/host.js"
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
