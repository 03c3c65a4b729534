gamechip_leave_out_of_site()

find_package(pugixml REQUIRED GLOBAL)
pkg_check_modules(yaml-cpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)

gamechip_library(DEPENDS support PRIVATE pugixml::pugixml PkgConfig::yaml-cpp COLD)
