gamechip_library(DEPENDS games_checkers games_checkers_endgame PRIVATE hwy::hwy
                 TEST_DEPENDS hwy::hwy games_checkers_endgame_solver HOT)
gamechip_embed(games_checkers_engine checkers_network_files BASE "${CMAKE_CURRENT_SOURCE_DIR}"
               FILES "${CMAKE_CURRENT_SOURCE_DIR}/best.network")

# Highway includes this file once for each instruction set.
set_source_files_properties(evaluator_vectors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(trainer)
