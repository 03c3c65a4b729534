gamechip_library(FOLDERS game reload DEPENDS lab machines_registry project session COLD)
gamechip_add_subfolders(front_ends)
