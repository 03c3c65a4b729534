gamechip_library(FOLDERS console files formats process text
                 DEPENDS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
                 PRIVATE PkgConfig::libmd PkgConfig::icu-uc csv
                 NATIVE formats/csv.cpp process/pinned_tools.cpp process/process.cpp process/tool.cpp
                        sha256.cpp text/icu.cpp)
set(scripts "${PROJECT_SOURCE_DIR}/scripts")
gamechip_embed(support installer_files BASE "${scripts}"
               FILES "${scripts}/install_pinned.sh" "${scripts}/packages/pinned.txt")
add_subdirectory(archive)
add_subdirectory(markup)
add_subdirectory(toml)
add_subdirectory(parallel)
