gamechip_leave_out_of_site()

gamechip_library(DEPENDS games_checkers_endgame PRIVATE support_parallel HOT)
