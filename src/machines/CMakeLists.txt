# The registry: a machine's folder here declares gamechip::<name>::machine() in machine.hpp.
set(machines ppm tictactoe nim mastermind checkers)

# A developer who works on one machine can leave the others out, with -DGAMECHIP_ONLY=nim.
if(GAMECHIP_ONLY)
  set(machines ${GAMECHIP_ONLY})
endif()

gamechip_library(DEPENDS arena devices COLD)
add_subdirectory(duel)
foreach(folder IN LISTS machines ITEMS registry)
  add_subdirectory(${folder})
endforeach()
