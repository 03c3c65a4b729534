if(TARGET differential)
  gamechip_benchmark(compare differential)
endif()
