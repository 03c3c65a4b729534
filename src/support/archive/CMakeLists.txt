gamechip_library(DEPENDS support PRIVATE PkgConfig::libarchive PkgConfig::icu-uc
                 NATIVE archive_entries.cpp file_name.cpp writer.cpp COLD)
