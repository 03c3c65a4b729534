# The libraries of the folders that the site has too. SiteDependencies.cmake is this file's twin.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
foreach(module icu-uc libarchive libmd libzstd)
  pkg_check_modules(${module} REQUIRED IMPORTED_TARGET ${module})
endforeach()

find_library(CSV_LIBRARY csv REQUIRED)  # libcsv has no file for pkg-config.
find_path(FTDI_INCLUDE_DIR ftdi.h PATH_SUFFIXES libftdi1 REQUIRED)
find_library(FTDI_LIBRARY ftdi1 REQUIRED)
