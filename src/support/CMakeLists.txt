gamechip_library(DEPENDS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
