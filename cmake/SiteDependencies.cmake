# The same targets as in Dependencies.cmake, for Emscripten. No library is compiled for the site.
# Those that are only headers come from the system, and src/site/platform/ stands in for the rest.

foreach(target Threads::Threads fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PNG::PNG
        tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::icu-uc PkgConfig::libarchive
        PkgConfig::libmd PkgConfig::libzstd)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
add_library(csv INTERFACE)

# The system's other headers are those of another C library, so these get a folder of their own.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(name fmt hwy nlohmann stb toml++ zconf.h zlib.h zstd.h)
  find_file(header_${name} ${name} PATHS /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${header_${name}}" "${headers}/${name}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${headers}")

# fmt 9 checks its formats in a way that Clang 20 refuses. The native build checks the same ones.
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL= HWY_COMPILE_ONLY_STATIC VL_IGNORE_UNKNOWN_ARCH)
add_compile_options(-fwasm-exceptions -msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# A size_t has 32 bits here. Limits on every input keep counts and places far below that.
add_compile_options(-Wno-c++11-narrowing)
add_link_options(-fwasm-exceptions -fexperimental-library)
