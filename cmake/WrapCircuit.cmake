# Fills in circuit.sv.in and circuit.cpp.in for the circuit NAME, as OUTPUT.sv and OUTPUT.cpp. Its
# module TOP is in the file SOURCE, with one port on each line. PARAMETERS is a list of NAME=value.

file(READ "${SOURCE}" text)
string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
if(NOT text MATCHES "module ${TOP} ([^;]*);")
  message(FATAL_ERROR "${SOURCE} has no module ${TOP}")
endif()
set(header "${CMAKE_MATCH_1}")

list(TRANSFORM PARAMETERS REPLACE "(.+)=.*" ".\\1(\\1)")
list(JOIN PARAMETERS ", " parameters)

string(REGEX MATCHALL "(input|output) [^\n]*" declarations "${header}")
foreach(declaration IN LISTS declarations)
  if(NOT declaration MATCHES "^([a-z]+) +[a-z]+ +(\\[.*\\] +)?([A-Za-z0-9_]+),?$")
    message(FATAL_ERROR "${SOURCE}: `${declaration}` does not declare one plain port")
  endif()
  set(port ${CMAKE_MATCH_3})
  if(CMAKE_MATCH_1 STREQUAL "output")
    string(APPEND ports "    add_port(\"${port}\", &model().${port}, kOutput);\n")
  elseif(port STREQUAL "clk")
    string(APPEND ports "    add_port(\"clk\", clock_request(), kInput);\n")
    string(APPEND connections ".clk(clock_request), ")
  else()
    string(APPEND ports "    add_port(\"${port}\", &model().${port}, kInput);\n")
    string(APPEND registers "  logic [$bits(${port})-1:0] held_${port};\n"
                            "  always @(posedge settle_request) held_${port} <= ${port};\n")
    string(APPEND connections ".${port}(held_${port}), ")
  endif()
endforeach()

foreach(suffix sv cpp)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/circuit.${suffix}.in" template)
  string(CONFIGURE "${template}" filled @ONLY)
  file(WRITE "${OUTPUT}.${suffix}" "${filled}")
endforeach()
