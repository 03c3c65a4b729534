if(TARGET machines_ppm)
  gamechip_circuit(ppm_bare TOP ppm_chip FOLDER ppm OPAQUE)
  gamechip_benchmark(speed machines_ppm circuit_ppm_bare)
endif()
