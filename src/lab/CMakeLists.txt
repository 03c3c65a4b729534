gamechip_library(DEPENDS hdl machines_registry COLD)
gamechip_add_subfolders(parts)
