# Compiles SystemVerilog into the program with Verilator.

find_program(VERILATOR verilator REQUIRED)
execute_process(COMMAND "${VERILATOR}" --getenv VERILATOR_ROOT OUTPUT_VARIABLE VERILATOR_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

set(GAMECHIP_GENERATED "${PROJECT_BINARY_DIR}/generated")

# Verilator's run-time library, built once for all circuits.
file(CONFIGURE OUTPUT "${GAMECHIP_GENERATED}/verilator_runtime.cpp" CONTENT [[
#include <verilated.cpp>
#include <verilated_threads.cpp>
]])
add_library(verilator_runtime STATIC "${GAMECHIP_GENERATED}/verilator_runtime.cpp")
target_include_directories(verilator_runtime SYSTEM PUBLIC
                           "${VERILATOR_ROOT}/include" "${VERILATOR_ROOT}/include/vltstd")
target_compile_options(verilator_runtime PRIVATE -O1)
target_link_libraries(verilator_runtime PUBLIC Threads::Threads
                      PRIVATE $<$<AND:$<CXX_COMPILER_ID:Clang>,$<PLATFORM_ID:Linux>>:atomic>)

# Generates every circuit's C++ and compiles none of it, for tools that read the sources.
add_custom_target(verilate)

# gamechip_circuit(name TOP module FOLDER folder [PARAMETERS NAME=value...] [PROBES module.net...]
#                  [SOURCES file...] [OPAQUE])
#
# Defines the library circuit_<name>, whose header "circuits/<name>.hpp" declares
#
#   std::unique_ptr<sim::Circuit> gamechip::circuits::<name>();
#
# Modules are found by their file names in rtl/<folder>, below it, in rtl/common, and in SOURCES,
# which may be generated. The circuit shows the top module's nets, every register named *_q, and
# the PROBES, which may have wildcards. Each net on show costs a little speed. OPAQUE shows none,
# has no wrapper (see circuit.sv.in), and leaves the class V<name> to be used directly. A module
# whose nets are all on show must have no generate loop, since Verilator 5.006 then lists the genvar
# too, in C++ that does not compile.
function(gamechip_circuit name)
  cmake_parse_arguments(ARG "OPAQUE" "TOP;FOLDER" "PARAMETERS;PROBES;SOURCES" ${ARGN})
  set(rtl "${PROJECT_SOURCE_DIR}/rtl")
  set(out "${GAMECHIP_GENERATED}/circuits")

  file(GLOB_RECURSE modules CONFIGURE_DEPENDS "${rtl}/common/*.sv" "${rtl}/${ARG_FOLDER}/*.sv")
  set(packages ${modules})
  list(FILTER packages INCLUDE REGEX "_pkg\\.sv$")
  list(REMOVE_ITEM modules ${packages})
  list(APPEND modules ${ARG_SOURCES})
  list(REMOVE_DUPLICATES modules)
  set(top_file ${modules})
  list(FILTER top_file INCLUDE REGEX "/${ARG_TOP}\\.sv$")
  list(REMOVE_ITEM modules ${top_file})
  list(TRANSFORM modules PREPEND "-v;" OUTPUT_VARIABLE libraries)
  list(TRANSFORM ARG_PARAMETERS PREPEND -G OUTPUT_VARIABLE parameters)

  set(sources "${out}/${name}.vlt" ${packages} "${top_file}")
  set(top ${ARG_TOP})
  set(config "`verilator_config\n")
  if(NOT ARG_OPAQUE)
    set(top wrapper)
    list(APPEND sources "${out}/${name}.sv")
    add_custom_command(
      OUTPUT "${out}/${name}.sv" "${out}/${name}.cpp"
      COMMAND "${CMAKE_COMMAND}" -DNAME=${name} -DTOP=${ARG_TOP} "-DSOURCE=${top_file}"
              "-DPARAMETERS=${ARG_PARAMETERS}" "-DOUTPUT=${out}/${name}"
              -P "${PROJECT_SOURCE_DIR}/cmake/WrapCircuit.cmake"
      DEPENDS "${top_file}" "${PROJECT_SOURCE_DIR}/cmake/WrapCircuit.cmake"
              "${PROJECT_SOURCE_DIR}/cmake/circuit.sv.in"
              "${PROJECT_SOURCE_DIR}/cmake/circuit.cpp.in"
      COMMENT "Wrapping ${name}"
      VERBATIM)
    foreach(probe "${ARG_TOP}.*" "*.*_q" ${ARG_PROBES})
      string(REPLACE "." "\" -var \"" probe "${probe}")
      string(APPEND config "public_flat_rd -module \"${probe}\"\n")
    endforeach()
  endif()
  file(CONFIGURE OUTPUT "${out}/${name}.vlt" CONTENT "${config}")

  add_custom_command(
    OUTPUT "${out}/${name}/model.cpp"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${out}/${name}"
    COMMAND "${VERILATOR}" --cc -O3 --inline-mult 0 --x-assign fast --prefix V${name}
            --Mdir "${out}/${name}" --top-module ${top} ${parameters} ${sources} ${libraries}
            > "${out}/${name}.log"  # Newer versions print statistics. Errors go to standard error.
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${out}/${name}"
            -P "${PROJECT_SOURCE_DIR}/cmake/JoinSources.cmake"
    DEPENDS ${sources} ${modules}
    COMMENT "Verilating ${name}"
    VERBATIM)
  add_custom_target(verilate_${name} DEPENDS "${out}/${name}/model.cpp")
  add_dependencies(verilate verilate_${name})

  if(ARG_OPAQUE)
    add_library(circuit_${name} STATIC EXCLUDE_FROM_ALL "${out}/${name}/model.cpp")
    target_link_libraries(circuit_${name} PUBLIC verilator_runtime)
  else()
    configure_file("${PROJECT_SOURCE_DIR}/cmake/circuit.hpp.in" "${out}/${name}.hpp" @ONLY)
    set_source_files_properties("${out}/${name}/model.cpp" PROPERTIES HEADER_FILE_ONLY ON)
    add_library(circuit_${name} STATIC EXCLUDE_FROM_ALL
                "${out}/${name}.cpp" "${out}/${name}/model.cpp")
    target_link_libraries(circuit_${name} PUBLIC sim PRIVATE verilator_runtime)
  endif()
  target_include_directories(circuit_${name} SYSTEM PUBLIC "${GAMECHIP_GENERATED}")
  add_dependencies(circuit_${name} verilate_${name})
  # The sanitizers are for the code that we write, and would triple the time that this takes.
  target_compile_options(circuit_${name} PRIVATE -O2 -w $<$<CONFIG:Debug>:-fno-sanitize=all>)
  set_target_properties(circuit_${name} PROPERTIES UNITY_BUILD OFF)
endfunction()
