find_package(PkgConfig REQUIRED)
pkg_check_modules(libmd REQUIRED IMPORTED_TARGET GLOBAL libmd)
pkg_check_modules(icu-uc REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
find_library(CSV_LIBRARY csv REQUIRED)  # libcsv has no file for pkg-config.

gamechip_library(FOLDERS console files formats process text
                 DEPENDS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
                 PRIVATE PkgConfig::libmd PkgConfig::icu-uc csv)
set(scripts "${PROJECT_SOURCE_DIR}/scripts")
gamechip_embed(support installer_files BASE "${scripts}"
               FILES "${scripts}/install_pinned.sh" "${scripts}/packages/pinned.txt")
add_subdirectory(archive)
add_subdirectory(toml)
add_subdirectory(parallel)
