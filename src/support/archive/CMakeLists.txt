pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)

gamechip_library(DEPENDS support PRIVATE PkgConfig::libarchive PkgConfig::icu-uc COLD)
