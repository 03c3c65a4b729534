gamechip_leave_out_of_site()

gamechip_library(DEPENDS rtl COLD)
gamechip_add_subfolders(subfolders)
