find_package(pugixml REQUIRED)

gamechip_library(DEPENDS hdl sim PRIVATE boards devices project_ip support_archive pugixml::pugixml
                 TEST_DEPENDS boards PkgConfig::libarchive COLD)
gamechip_add_subfolders(parts)
