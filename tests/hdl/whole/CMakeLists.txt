add_executable(test_hdl_whole bench.cpp designs_test.cpp fpga_test.cpp ../differential/grammar.cpp)
gamechip_test_program(test_hdl_whole hdl)
