gamechip_library(DEPENDS support)
gamechip_add_subfolders(games)
