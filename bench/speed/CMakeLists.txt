gamechip_benchmark(project project session)
target_sources(bench_speed_project PRIVATE netlist_verilog.cpp peer.cpp trial.cpp)
