gamechip_library(DEPENDS support_archive PRIVATE PkgConfig::icu-uc
                 TEST_DEPENDS PkgConfig::libarchive COLD)
