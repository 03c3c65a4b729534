gamechip_library(DEPENDS fpga PRIVATE support_parallel support_toml COLD)
