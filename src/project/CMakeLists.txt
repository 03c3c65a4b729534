gamechip_library(DEPENDS hdl sim PRIVATE boards devices project_ip support_archive support_markup
                 TEST_DEPENDS boards PkgConfig::libarchive COLD)
gamechip_add_subfolders(parts)
