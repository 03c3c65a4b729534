gamechip_library(DEPENDS support PRIVATE tomlplusplus::tomlplusplus COLD)
