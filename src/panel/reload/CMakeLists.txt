gamechip_library(DEPENDS lab panel project COLD)
