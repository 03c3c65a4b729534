# A folder of src/ is a library, and the same folder of tests/ holds its tests.

# gamechip_library([FOLDERS subfolder...] [DEPENDS target...] [PRIVATE target...]
#                  [TEST_DEPENDS target...] [NATIVE file...] [HOT | COLD])
#
# Builds the .cpp files of the current folder and of FOLDERS. src/games/ppm becomes the library
# games_ppm, and tests/games/ppm/*.cpp the program test_games_ppm. HOT optimises it in debug builds
# too, and COLD only lightly in release builds, which is quicker to compile. The site is built
# without the NATIVE files.
function(gamechip_library)
  cmake_parse_arguments(ARG "HOT;COLD" "" "FOLDERS;DEPENDS;PRIVATE;TEST_DEPENDS;NATIVE" ${ARGN})
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REPLACE "/" "_" name "${folder}")

  list(TRANSFORM ARG_FOLDERS PREPEND "${folder}/" OUTPUT_VARIABLE folders)
  list(PREPEND folders "${folder}")
  list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(EMSCRIPTEN AND ARG_NATIVE)
    list(TRANSFORM ARG_NATIVE PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    list(REMOVE_ITEM sources ${ARG_NATIVE})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_compile_options(${name} PRIVATE ${GAMECHIP_WARNINGS})
  target_link_libraries(${name} PUBLIC ${ARG_DEPENDS} PRIVATE ${ARG_PRIVATE})
  if(folder MATCHES "^(support|games)" AND NOT EMSCRIPTEN)
    # These go into shared libraries too, ours and users'. Hidden, their calls stay direct.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden)
    if(NOT folder MATCHES "/(archive|markup|trainer|toml)$")  # No player needs these.
      set_property(GLOBAL APPEND PROPERTY GAMECHIP_LIBRARIES ${name})
      set_property(GLOBAL APPEND PROPERTY GAMECHIP_LIBRARY_FOLDERS ${folders})
    endif()
  endif()
  if(ARG_HOT)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O2>)
  elseif(ARG_COLD)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
  endif()

  list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/tests/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB tests CONFIGURE_DEPENDS ${patterns})
  if(GAMECHIP_TESTS AND tests)
    add_executable(test_${name} ${tests})
    gamechip_test_program(test_${name} ${name} ${ARG_TEST_DEPENDS})
  endif()
endfunction()

# Ends the CMakeLists.txt of a folder that the site does without. Its library is then empty.
macro(gamechip_leave_out_of_site)
  if(EMSCRIPTEN)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE "/" "_" name "${folder}")
    add_library(${name} INTERFACE)
    return()
  endif()
endmacro()

# gamechip_test_program(program target...) gives a program's GoogleTest cases to CTest.
function(gamechip_test_program program)
  target_compile_options(${program} PRIVATE ${GAMECHIP_WARNINGS} -Og)
  target_link_libraries(${program} PRIVATE ${ARGN} testing)
  set_target_properties(${program} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT GAMECHIP_TABLES=none)
endfunction()

# Adds each folder below the current one, and lists their names in `names`.
function(gamechip_add_subfolders names)
  file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
  list(TRANSFORM lists REPLACE "/CMakeLists\\.txt$" "")
  foreach(folder IN LISTS lists)
    add_subdirectory(${folder})
  endforeach()
  set(${names} ${lists} PARENT_SCOPE)
endfunction()
