gamechip_leave_out_of_site()

find_package(TBB REQUIRED GLOBAL)

gamechip_library(PRIVATE TBB::tbb)
