# Compiler warnings, and the tools that speed up a build where they are installed.

set(GAMECHIP_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlaps that cannot happen inside std::string's operator+ (GCC bug 105651).
  list(APPEND GAMECHIP_WARNINGS -Wno-restrict)
endif()
if(EMSCRIPTEN)
  set(GAMECHIP_WARNINGS -Wshift-count-overflow)  # The native build gives the others.
endif()
if(GAMECHIP_WERROR)
  list(APPEND GAMECHIP_WARNINGS -Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let two checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE}")
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_link_options(-fuse-ld=mold)
endif()
