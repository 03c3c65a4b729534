# What find_package(gamechip) reads. It defines gamechip::gamechip: the rules and the players.

include(CMakeFindDependencyMacro)
foreach(package Threads fmt nlohmann_json hwy TBB ZLIB PkgConfig)
  find_dependency(${package})
endforeach()
foreach(module icu-uc libmd libzstd)
  pkg_check_modules(${module} REQUIRED QUIET IMPORTED_TARGET ${module})
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/gamechip-targets.cmake")
