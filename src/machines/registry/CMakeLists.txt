list(TRANSFORM machines PREPEND machines_ OUTPUT_VARIABLE libraries)
gamechip_library(DEPENDS machines PRIVATE ${libraries} COLD)

list(TRANSFORM machines REPLACE "(.+)" "#include \"machines/\\1/machine.hpp\"\n"
     OUTPUT_VARIABLE includes)
list(TRANSFORM machines REPLACE "(.+)" "&\\1::machine()" OUTPUT_VARIABLE entries)
list(JOIN includes "" includes)
list(JOIN entries ", " entries)
file(CONFIGURE OUTPUT "${GAMECHIP_GENERATED}/registered_machines.hpp"
     CONTENT "${includes}#define GAMECHIP_MACHINES ${entries}\n")
target_include_directories(machines_registry SYSTEM PRIVATE "${GAMECHIP_GENERATED}")
