gamechip_leave_out_of_site()

# The program that an engine runs in. It is carried inside ours, so there is nothing to install.
add_executable(checkerboard_host host/main.cpp)
target_include_directories(checkerboard_host PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(checkerboard_host PRIVATE ${GAMECHIP_WARNINGS})
target_link_libraries(checkerboard_host PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

gamechip_library(DEPENDS games_checkers COLD
                 TEST_DEPENDS games_checkers_engine games_checkers_endgame_solver ${CMAKE_DL_LIBS})
gamechip_embed(games_checkers_checkerboard checkerboard_host_files
               BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "$<TARGET_FILE:checkerboard_host>")

# `best`, as an engine for other programs.
add_library(gamechip_checkers MODULE library/exports.cpp library/service.cpp)
target_compile_options(gamechip_checkers PRIVATE ${GAMECHIP_WARNINGS})
target_compile_definitions(gamechip_checkers PRIVATE GAMECHIP_VERSION="${PROJECT_VERSION}")
target_link_libraries(gamechip_checkers PRIVATE games_checkers_checkerboard games_checkers_engine)
target_link_options(gamechip_checkers PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(gamechip_checkers PROPERTIES CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(GAMECHIP_TESTS)
  add_library(mock_engine MODULE
              "${PROJECT_SOURCE_DIR}/tests/games/checkers/checkerboard/mock/engine.cpp")
  target_compile_options(mock_engine PRIVATE ${GAMECHIP_WARNINGS})
  target_link_libraries(mock_engine PRIVATE games_checkers_checkerboard)
  add_dependencies(test_games_checkers_checkerboard mock_engine gamechip_checkers)
  target_compile_definitions(test_games_checkers_checkerboard PRIVATE
                             GAMECHIP_MOCK_ENGINE="$<TARGET_FILE:mock_engine>"
                             GAMECHIP_OWN_ENGINE="$<TARGET_FILE:gamechip_checkers>")
endif()
