cmake_minimum_required(VERSION 3.25)
project(gamechip VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Game machines as real circuits, on a virtual board")

option(GAMECHIP_TESTS "Build the tests" OFF)
option(GAMECHIP_BENCHMARKS "Define the benchmark targets" OFF)
option(GAMECHIP_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
if(EMSCRIPTEN)
  include(SiteDependencies)
else()
  include(Dependencies)
endif()
include(GNUInstallDirs)
include(Toolchain)
include(Libraries)
include(Circuits)
include(Embed)

if(GAMECHIP_TESTS)
  enable_testing()
  include(GoogleTest)
  add_subdirectory(tests)
endif()

# Each layer may depend only on those before it.
foreach(layer support sim rtl hdl testbench games arena devices boards project machines lab fpga session panel cli site)
  add_subdirectory(src/${layer})
endforeach()

if(NOT EMSCRIPTEN)
  include(Install)
endif()

if(GAMECHIP_BENCHMARKS)
  add_subdirectory(bench)
endif()
