# Writes FOLDER/model.cpp, which includes all that Verilator wrote there. One file compiles several
# times faster than the many, and lets the compiler inline across them.

file(GLOB sources RELATIVE "${FOLDER}" "${FOLDER}/V*.cpp")
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
file(WRITE "${FOLDER}/model.cpp" ${sources})
