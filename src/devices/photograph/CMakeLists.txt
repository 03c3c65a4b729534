gamechip_leave_out_of_site()

pkg_check_modules(photograph REQUIRED IMPORTED_TARGET stb libexif)

gamechip_library(DEPENDS devices PRIVATE PkgConfig::photograph
                 TEST_DEPENDS PkgConfig::photograph HOT)
