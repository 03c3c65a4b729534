gamechip_library(FOLDERS pdn DEPENDS games HOT)
add_subdirectory(endgame)
add_subdirectory(engine)
add_subdirectory(checkerboard)
