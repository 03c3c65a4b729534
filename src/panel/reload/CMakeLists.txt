gamechip_leave_out_of_site()

gamechip_library(DEPENDS lab lab_blocks panel project COLD)
