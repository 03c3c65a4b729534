gamechip_library(DEPENDS games HOT)
# A fused multiply-add rounds differently, and training must give the same bits on every processor.
target_compile_options(games_ppm PUBLIC -ffp-contract=off)

add_subdirectory(trainer)
