gamechip_benchmark(matches machines_ppm)
gamechip_benchmark(original games_ppm project)
